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

  - id: ca-bc-health-number
    type: HEALTH_INSURANCE
    title: Personal Health Number of British Columbia
    country: CA
    patterns: [{regex: '9\d{3}[ -]?\d{3}[ -]?\d{3}', confidence: 0.1, needs: label}]
    validator: stdnum.ca.bc_phn
    context: {supports: [personal health number, bc phn, carecard], opposes: *machine_numbers}
    examples:
      report: ['personal health number: «9716 715 933»']
      ignore: [{text: 'batch 9716 715 933', because: context}]

  - id: cr-cedula
    type: NATIONAL_ID
    title: Costa Rican identity card number
    country: CR
    patterns: [{regex: '0?[1-9]-\d{3,4}-\d{3,4}', confidence: 0.1, needs: label}]
    validator: stdnum.cr.cpf
    context: {supports: [cédula, cedula, persona física], opposes: *machine_numbers}
    examples:
      report: ['cédula: «3-0942-0336»']
      ignore: [{text: 'batch 3-0942-0336', because: context}]

  - id: cr-dimex
    type: RESIDENCE_CARD
    title: Costa Rican residence card number
    country: CR
    patterns: [{regex: '1\d{10,11}', confidence: 0.1, needs: label}]
    validator: stdnum.cr.cr
    context: {supports: [dimex, cédula de residencia, cedula de residencia], opposes: *machine_numbers}
    examples:
      report: ['dimex: «155898627693»']
      ignore: [{text: 'batch 155898627693', because: context}]

  - id: cu-identity-number
    type: NATIONAL_ID
    title: Cuban identity card number
    country: CU
    patterns: [{regex: '\d{11}', confidence: 0.1, needs: label}]
    validator: stdnum.cu.ni
    context: {supports: [carné de identidad, carnet de identidad], opposes: *machine_numbers}
    examples:
      report: ['carné de identidad: «86071416890»']
      ignore: [{text: 'batch 86071416890', because: context}]

  - id: do-cedula
    type: NATIONAL_ID
    title: Dominican identity card number
    country: DO
    patterns: [{regex: '\d{3}-\d{7}-\d', confidence: 0.1, needs: label}]
    validator: stdnum.do.cedula
    context: {supports: [cédula, cedula], opposes: *machine_numbers}
    examples:
      report: ['cédula: «001-1105212-2»']
      ignore: [{text: 'batch 001-1105212-2', because: context}]

  - id: pe-cui
    type: NATIONAL_ID
    title: Peruvian identity number with its check digit
    country: PE
    patterns: [{regex: '\d{8}-[\dA-K]', confidence: 0.1, needs: label}]
    validator: stdnum.pe.cui
    context: {supports: [cui, dni], opposes: *machine_numbers}
    examples:
      report: ['cui: «43351294-0»']
      ignore: [{text: 'batch 43351294-0', because: context}]

  - id: pe-ruc
    type: TAX_ID
    title: Peruvian personal tax number
    country: PE
    patterns: [{regex: '1[057]\d{9}', confidence: 0.1, needs: label}]
    validator: stdnum.pe.ruc
    context: {supports: [ruc], opposes: *machine_numbers}
    examples:
      report: ['ruc: «10438874041»']
      ignore: [{text: 'batch 10438874041', because: context}]

  - id: ec-ruc
    type: TAX_ID
    title: Ecuadorian personal tax number
    country: EC
    patterns: [{regex: '\d\d[0-5]\d{7}-?001', confidence: 0.1, needs: label}]
    validator: stdnum.ec.ruc
    context: {supports: [ruc], opposes: *machine_numbers}
    examples:
      report: ['ruc: «1714090907001»']
      ignore: [{text: 'batch 1714090907001', because: context}]

  - id: py-ruc
    type: TAX_ID
    title: Paraguayan personal tax number
    country: PY
    patterns: [{regex: '\d{6,7}-\d', confidence: 0.1, needs: label}]
    validator: stdnum.py.ruc
    context: {supports: [ruc], opposes: *machine_numbers}
    examples:
      report: ['ruc: «3971903-0»']
      ignore: [{text: 'batch 3971903-0', because: context}]

  - id: ve-rif
    type: TAX_ID
    title: Venezuelan personal tax number
    country: VE
    patterns: [{regex: '[VEP]-?\d{8}-?\d', confidence: 0.1, needs: label}]
    validator: stdnum.ve.rif
    context: {supports: [rif], opposes: *machine_numbers}
    examples:
      report: ['rif: «V-16277360-3»']
      ignore: [{text: 'batch V-16277360-3', because: context}]

  - id: co-nit
    type: TAX_ID
    title: Colombian personal tax number
    country: CO
    patterns: [{regex: '(?:1\.?\d{3}|\d\d)\.?\d{3}\.?\d{3}-\d', confidence: 0.1, needs: label}]
    validator: stdnum.co.nit
    context: {supports: [nit], opposes: *machine_numbers}
    examples:
      report: ['nit: «52.069.134-5»']
      ignore: [{text: 'batch 52.069.134-5', because: context}]
