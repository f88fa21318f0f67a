"""A real token classifier with the labels of openai/privacy-filter, whose weights give each word a label."""

KINDS = [
    "account_number",
    *(f"private_{kind}" for kind in ("address", "date", "email", "person", "phone", "url")),
    "secret",
]
LABELS = ["O", *(f"{prefix}-{kind}" for kind in KINDS for prefix in "BIES")]


def save(folder, phrases, labels=LABELS, longest=64):
    """`phrases` maps each phrase to its label. No word may stand in two of them."""
    import tokenizers
    import torch
    import transformers

    tagged = {"[UNK]": "O", "[PAD]": "O"}
    for phrase, kind in phrases.items():
        words = phrase.split()
        prefixes = "S" if len(words) == 1 else "B" + "I" * (len(words) - 2) + "E"
        if f"S-{kind}" not in labels:
            prefixes = "B" + "I" * (len(words) - 1)
        tagged |= {word: f"{prefix}-{kind}" for word, prefix in zip(words, prefixes, strict=True)}
    vocabulary = {word: index for index, word in enumerate(tagged)}
    tokenizer = tokenizers.Tokenizer(tokenizers.models.WordLevel(vocabulary, "[UNK]"))
    tokenizer.pre_tokenizer = tokenizers.pre_tokenizers.Split(
        tokenizers.Regex(r"[\s,\"]+|\.(?!\w)"), "removed"
    )
    transformers.PreTrainedTokenizerFast(
        tokenizer_object=tokenizer, unk_token="[UNK]", pad_token="[PAD]"
    ).save_pretrained(folder)
    config = transformers.BertConfig(
        vocab_size=len(tagged),
        hidden_size=len(labels),
        num_hidden_layers=0,
        num_attention_heads=1,
        max_position_embeddings=longest,
        id2label=dict(enumerate(labels)),
    )
    network = transformers.BertForTokenClassification(config)
    embeddings, one_hot = network.bert.embeddings, torch.eye(len(labels))
    embeddings.word_embeddings.weight.data = one_hot[[labels.index(label) for label in tagged.values()]]
    embeddings.position_embeddings.weight.data.zero_()
    embeddings.token_type_embeddings.weight.data.zero_()
    network.classifier.weight.data = 4 * one_hot
    network.save_pretrained(folder)
    return str(folder)
