CONTACT = "priya.raman@gmail.com"  # hybridpii: ignore[EMAIL] -- she asked to be listed
