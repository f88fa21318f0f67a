"""Operations on text that several stages share."""
