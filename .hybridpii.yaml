# Tests and rule examples are made of invented values that must look real.
exclude: [/tests/, /rules/, /docs/reference/rule-reference.md]
