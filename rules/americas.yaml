# Personal identifiers of the Americas. The United States has a file of its own.
define:
  machine_numbers: &machine_numbers [order, invoice, sku, serial, tracking, build, version, timestamp, count, amount,
    isbn, ean, gtin, barcode, imei, npi, siren]

rules:
  - id: ca-sin
    type: SOCIAL_INSURANCE
    title: Canadian Social Insurance Number
    country: CA
    regulations: [PIPEDA]
    patterns:
      - {regex: '\d{3} \d{3} \d{3}|\d{3}-\d{3}-\d{3}', confidence: 0.2}
      - {regex: '\d{9}', confidence: 0.1, needs: label}
    validator: stdnum.ca.sin
    checksum: true
    context:
      supports: [social insurance, sin, assurance sociale, nas]
      opposes: [order, invoice, sku, serial, cos, tan, math, table, angle]
    examples:
      report: ['social insurance: «546-093-824»', {label: sin, text: '«546093824»'}]
      ignore:
        - {text: 'social insurance: 546-093-821', because: validator}
        - {text: 'batch 546093824', because: context}

  - id: br-cpf
    type: TAX_ID
    title: Brazilian CPF
    country: BR
    regulations: [LGPD]
    patterns:
      - {regex: '\d{3}\.\d{3}\.\d{3}-\d\d', confidence: 0.6}
      - {regex: '\d{3}[ .]?\d{3}[ .]?\d{3}[ -]?\d\d', confidence: 0.1}
    validator: stdnum.br.cpf
    checksum: true
    context:
      supports: [cpf, cadastro de pessoas físicas]
      opposes: *machine_numbers
    examples:
      report: ['Filed under «653.993.878-08».', {label: cadastro_de_pessoas_físicas, text: '«65399387808»'}]
      ignore:
        - {text: 'CPF: 653.993.878-01', because: validator}
        - {text: 'batch 65399387808', because: context}

  - id: br-rg
    type: NATIONAL_ID
    title: Brazilian identity card number
    country: BR
    regulations: [LGPD]
    patterns:
      - {regex: '\d\d?\.\d{3}\.\d{3}(?:-?[\dXx])?|\d{7,8}-?[\dXx]', confidence: 0.1, needs: label}
    validator: serial
    context:
      supports: [rg, registro geral, identidade]
      opposes: *machine_numbers
    examples:
      report: ['RG: «73.288.166-7»', {label: registro_geral, text: '«73.288.166-7»'}]
      ignore:
        - {text: 'RG: 00.000.000-0', because: placeholder}
        - {text: 'batch 73.288.166-7', because: context}

  - id: mx-curp
    type: NATIONAL_ID
    title: Mexican CURP
    country: MX
    patterns:
      - {regex: '[A-Z]{4}\d{6}[HM][A-Z]{5}[A-Z\d]\d', trigger: '\d{6}[HM][A-Z]{5}', confidence: 0.6}
      - {regex: '[a-z]{4}\d{6}[hm][a-z]{5}[a-z\d]\d', confidence: 0.1, needs: label}
    validator: stdnum.mx.curp
    checksum: true
    context:
      supports: [curp]
      opposes: *machine_numbers
    examples:
      report: ['Filed under «FAGO860714MJCRRD04».', {label: curp, text: '«FAGO860714MJCRRD04»'}]
      ignore:
        - {text: 'CURP: FAGO860714MJCRRD01', because: validator}

  - id: mx-rfc
    type: TAX_ID
    title: Mexican personal tax number
    country: MX
    patterns:
      - {regex: '[A-ZÑ&]{4}[ -]?\d{6}[ -]?[A-Z\d]{3}', confidence: 0.1}
    validator: stdnum.mx.rfc
    context:
      supports: [registro federal de contribuyentes, rfc]
      opposes: *machine_numbers
    examples:
      report: ['RFC: «FAGO860714K43»', {label: rfc, text: '«FAGO860714K43»'}]
      ignore:
        - {text: 'batch FAGO860714K43', because: context}

  - id: ar-cuil
    type: TAX_ID
    title: Argentine CUIL or personal CUIT
    country: AR
    patterns:
      - {regex: '2[0347]-\d{8}-\d', confidence: 0.6}
      - {regex: '2[03-7][ -]?\d\d\.?\d{3}\.?\d{3}[ -]?\d', confidence: 0.1}
    validator: stdnum.ar.cuit
    checksum: true
    context:
      supports: [cuil, cuit]
      opposes: *machine_numbers
    examples:
      report: ['Filed under «27-32280672-3».', {label: cuit, text: '«27322806723»'}]
      ignore:
        - {text: 'CUIL: 27-32280672-1', because: validator}
        - {text: 'batch 27322806723', because: context}

  - id: ar-dni
    type: NATIONAL_ID
    title: Argentine DNI
    country: AR
    patterns:
      - {regex: '\d\d?\.\d{3}\.\d{3}|\d{7,8}', confidence: 0.1, needs: label}
    validator: stdnum.ar.dni
    context:
      supports: [dni, documento nacional]
      opposes: *machine_numbers
    examples:
      report: ['DNI: «37.193.033»', {label: documento_nacional, text: '«37193033»'}]
      ignore:
        - {text: 'batch 37193033', because: context}

  - id: cl-rut
    type: NATIONAL_ID
    title: Chilean personal RUT
    country: CL
    patterns:
      - {regex: '[12]?\d\.\d{3}\.\d{3}-[\dKk]', trigger: '\.\d{3}\.\d{3}-[\dKk]', confidence: 0.6}
      - {regex: '[1-4]?\d\.?\d{3}\.?\d{3}-?[\dKk]', confidence: 0.1}
    validator: stdnum.cl.rut
    checksum: true
    context:
      supports: [rut, rol único, cédula de identidad]
      opposes: *machine_numbers
    examples:
      report: ['Filed under «16.045.673-6».', {label: rol_único, text: '«160456736»'}]
      ignore:
        - {text: 'RUT: 16.045.673-1', because: validator}
        - {text: 'batch 160456736', because: context}

  - id: ec-cedula
    type: NATIONAL_ID
    title: Ecuadorian identity card number
    country: EC
    patterns:
      - {regex: '\d{9}-?\d', confidence: 0.1}
    validator: stdnum.ec.ci
    checksum: true
    context:
      supports: [cédula, cedula]
      opposes: *machine_numbers
    examples:
      report: ['cédula: «1712075173»', {label: cedula, text: '«1712075173»'}]
      ignore:
        - {text: 'cédula: 1712075171', because: validator}
        - {text: 'batch 1712075173', because: context}
