max-risk: 30
rules: [rules.yaml]
exclude: [vendor/, rules.yaml]
allow:
  domains: [northwindpay.io]
overrides:
  - paths: [docs/]
    disable: [PHONE]
