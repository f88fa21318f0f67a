interactions:
- request:
    body: null
    headers: {}
    method: GET
    uri: https://api.example.com/customers/7
  response:
    body:
      string: !!binary |
        H4sIAAAAAAACA6tWykxRslIw11FQykvMTQUylTxSc1LzFJyKEvNSSpSA4qm5iZk5IImMJLCYQ1pi
        cQlITC85PxekoCAnMQ8kX1CUr1QLAIDEQ4xRAAAA
    headers:
      Content-Encoding:
      - gzip
      Content-Length:
      - '87'
      Content-Type:
      - application/json
    status:
      code: 200
      message: OK
version: 1
