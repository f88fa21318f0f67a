types:
  EMPLOYEE_ID: {weight: 6}
rules:
  - id: employee-id
    type: EMPLOYEE_ID
    patterns: ['EMP-\d{6}']
    examples:
      report: ['Badge «EMP-204817».']
      ignore: [{text: 'EMP-20', because: pattern}]
