rules:
  - id: email
    type: EMAIL
    title: Email address
    patterns:
      - regex: '[A-Za-z0-9_][A-Za-z0-9._+''-]{0,63}@(?:[A-Za-z0-9-]{1,63}\.){1,8}[A-Za-z][A-Za-z0-9-]{0,22}[A-Za-z0-9]'
        trigger: '[A-Za-z0-9._+''-]@[A-Za-z0-9-]+\.[A-Za-z0-9]'
        confidence: 0.9
    validator: email
    checksum: true
    help: Use a mailbox at example.com.
    examples:
      report: ['Write to «odile.farrowby@quillmere.net».']
      ignore:
        - {text: 'badge@2x.png', because: validator}
        - {text: 'ada@example.org', because: placeholder}
