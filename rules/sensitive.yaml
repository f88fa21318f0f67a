# Fields that are harmless alone. They count only when the row or the text nearby identifies a person.
types:
  EDUCATION: {title: Student's grades, weight: 4, category: sensitive, regulations: [GDPR, FERPA], advice: Remove grades or cut their link to the person.}
  GENETIC: {title: Genetic information, weight: 6, category: sensitive, regulations: [GDPR, CCPA, HIPAA], advice: Remove genetic data or cut its link to the person.}
  BIOMETRIC: {title: Biometric information, weight: 6, category: sensitive, regulations: [GDPR, CCPA, BIPA], advice: Remove biometric data or cut its link to the person.}

fragments:
  subject: '(?:[Ss]?[Hh]e|I|[A-Z][a-zà-ÿ]+(?:, (?:who|aged \d\d?,|\d\d?,))?|(?:[Hh]er|[Hh]is|[Mm]y) (?:son|daughter|wife|husband|mother|father))'
  suffers: '(?:suffer(?:s|ed|ing)? from|treated for|hospitali[sz]ed (?:for|with)|recovering from|battling|liv(?:es|ing) with|tested positive for|on medication for|in remission from)'
  illnesses: 'cancer|tumou?r|leuka?emia|lymphoma|melanoma|diabet(?:es|ic)|asthma|epilep(?:sy|tic)|depression|bipolar|schizophreni[ac]|dementia|alzheimer|parkinson|multiple sclerosis|hepatitis|tuberculosis|hypertension|arthritis|anorexia|bulimia|autism|cystic fibrosis|crohn|heart (?:disease|failure|attack)|kidney (?:disease|failure)|miscarriage|pneumonia|alcoholism|anxiety disorder|eating disorder|pregnant|covid|HIV\b|ADHD\b|PTSD\b|COPD\b'
  illness: '(?:(?:type|stage) (?:\d|I{1,3}|IV) )?(?:(?:severe|chronic|clinical|major|terminal|breast|lung|skin|brain|colon|prostate|ovarian|pancreatic|postpartum) ){0,2}(?i:{{illnesses}})(?:''s|-19|[ -]positive)?(?: disorder| disease)?'

rules:
  - id: health
    type: HEALTH
    title: Diagnosis, medication or other health field
    patterns:
      - {regex: '.{1,400}', confidence: 0.1, needs: field}
    validator: answer
    context:
      supports: [diagnosis, diagnoses, medical condition, health condition, medical history, medication,
                 prescription, allergy, allergies, disability, disease, illness, symptom,
                 chief complaint, icd, snomed, comorbidity, diag code, cause of death, medical notes,
                 dx desc, dx code, primary dx, principal dx, admit dx,
                 blood type, blood group, hiv status, 診断名, 診断結果, 病名, 傷病,
                 疾患, 既往, 病歴, 持病, 症状, 処方, 服薬, 投薬, 薬剤名, アレルギー, 障害等級, 障害者手帳, 血液型,
                 diagnóstico, diagnostico, enfermedad, alergia, medicamento, doença, maladie, allergie, médicament, diagnose, krankheit,
                 erkrankung, medikament, диагноз, заболевание, аллергия, 诊断, 診斷, 疾病, 病史, 过敏, 진단명, 병명, 질병, निदान, बीमारी,
                 تشخيص, التشخيص, المرض, রোগ, penyakit, diagnosa]
      opposes: [id, date, count, url, type id, numéro, 日]
    help: Remove the field, or remove what identifies the person.
    examples:
      report: [{label: diagnosis, text: '«Type 2 diabetes (controlled)»'}, {label: 既往歴, text: '«高血圧»'},
               {label: DX_DESC, text: '«ASTHMA»'}]
      ignore:
        - {label: diagnosis, text: 'N/A', because: validator}
        - {label: title, text: 'Type 2 diabetes (controlled)', because: context}

  - id: health-stated
    type: HEALTH
    title: Illness that a sentence states of a person
    patterns:
      - regex: '{{subject}}(?: was| is| am| got|(?: has| had| have|''s|''ve) been)(?: [a-z]+ly| just| also| first)? diagnosed (?:with|as) (?:an? )?(?P<value>{{illness}}|[A-Za-z][a-z''-]{2,30})'
        trigger: 'diagnosed (?:with|as) '
        confidence: 0.8
      - regex: '{{subject}}(?: [a-z]+ly| also| still| now)?(?: has| had| have|(?: is| was| am|''s|''m| has been)?(?: being| currently)? {{suffers}}| is| was) (?:an? )?(?P<value>{{illness}})'
        trigger: ' (?i:{{illnesses}})'
        confidence: 0.7
      - regex: '(?:さん|様|氏|君|患者|彼女?|本人)(?:は|が|も)、?[^。\n]{0,20}?(?P<value>[0-9一-鿿ァ-ヺー]{0,10}(?:うつ病|がん|癌|病|症|炎|障害|梗塞|骨折|喘息|高血圧))(?:と診断|を患|を発症|で(?:入院|通院|休職|療養|治療)|の(?:治療|診断|手術)|のため(?:入院|通院|休職|療養))'
        trigger: 'と診断|を患|を発症|入院|通院|休職|療養|治療|の診断|の手術'
        confidence: 0.8
    help: Remove the illness, or remove what identifies the person.
    examples:
      report:
        - 'She was diagnosed with «bipolar disorder» last spring.'
        - 'Farrowby has «type 2 diabetes».'
        - 'He is being treated for «prostate cancer».'
        - '森瀬さんは昨年から«うつ病»で休職しています。'
      ignore:
        - {text: 'It predicts which patients are diagnosed with diabetes.', because: pattern}
        - {text: 'Python suffers from slow starts.', because: pattern}

  - id: health-noted
    type: HEALTH
    title: Illness in a field for notes or reasons
    patterns:
      - {regex: '{{illness}}|うつ病|糖尿病|統合失調症|適応障害|[一-鿿]{1,3}(?:がん|癌|梗塞)|喘息|妊娠', confidence: 0.1, needs: label}
    context: {supports: [reason, notes, remarks, 備考, 理由, 事由, 特記事項]}
    help: Remove the illness, or remove what identifies the person.
    examples:
      report: [{label: reason, text: 'chemotherapy for «breast cancer»'}, {label: 備考, text: '«うつ病»のため'}]
      ignore: [{label: title, text: 'breast cancer', because: context}]

  - id: education
    type: EDUCATION
    title: Student's grade or test result
    patterns:
      - {regex: '\d{1,4}(?:[.,]\d{1,4})?(?: ?%|点| ?/ ?\d{1,4}(?:\.\d)?)?|[A-F][-+*]?|(?i:pass(?:ed)?|fail(?:ed)?|merit|distinction)|[秀優良可]|不可|不?合格', confidence: 0.1, needs: field}
    context:
      supports: [gpa, cgpa, grade point, final grade, letter grade, course grade, exam grade, student grade, midterm, final exam, exam score,
                 exam result, exam mark, quiz score, sat score, act score, student score, calificación, abiturnote,
                 成績, 評定, 偏差値, 成绩, 성적, 학점]
      opposes: [id, count, date, min, max, weight, 営業成績]
    help: Remove the field, or remove what identifies the person.
    examples:
      report: [{label: gpa, text: '«3.42»'}, {label: final_grade, text: '«B+»'}, {label: 成績, text: '«優»'}]
      ignore: [{label: max_gpa, text: '4.0', because: context}]

  - id: genetic
    type: GENETIC
    title: Genotype or genetic test field
    patterns:
      - {regex: '.{1,400}', confidence: 0.1, needs: field}
    validator: answer
    context:
      supports: [genotype, genetic, haplotype, haplogroup, karyotype, dna profile, dna sequence, dna result, brca, apoe, hla type,
                 gene variant, gene mutation, mutation status, carrier status, zygosity, rsid, 遺伝子, ゲノム, 基因, 유전자]
      opposes: [id, count, date, algorithm, url]
    help: Remove the field, or remove what identifies the person.
    examples:
      report: [{label: apoe_genotype, text: '«e3/e4»'}, {label: brca1, text: '«positive»'}]
      ignore: [{label: genetic_algorithm, text: 'tournament', because: context}]

  - id: biometric
    type: BIOMETRIC
    title: Fingerprint, face, iris or voice template
    patterns:
      - {regex: '.{6,400}', confidence: 0.1, needs: field}
      # The start of one that is too long for a value.
      - {regex: '-?\d\.\d{3,20}(?:e-\d\d?)?(?:(?:,\s{0,40}| )-?\d\.\d{1,20}(?:e-\d\d?)?){3,12}|[A-Za-z\d+/]{20,400}[+/]', confidence: 0.1, needs: label}
    validator: template
    context:
      supports: [biometric, fingerprint template, fingerprint data, fingerprint image, fingerprint scan, fingerprint minutiae, thumbprint image,
                 face template, face embedding, face encoding, face descriptor, face vector, faceprint, facial template, iris code, iris scan,
                 iris template, retina scan, voiceprint, voice embedding, palm print, 指紋, 顔特徴, 虹彩, 声紋, 静脈パターン, 生体情報, 指纹, 지문]
      opposes: [id, count, date, enabled, type, url, prompt, error]
    help: Remove the field, or remove what identifies the person.
    examples:
      report: [{label: face_embedding, text: '«[0.0132, -0.2871, 0.4410]»'}, {label: fingerprint_template, text: '«Rk1SACAyMAAAAAFc»'}]
      ignore: [{label: biometric, text: 'disabled', because: validator}]

  - id: salary
    type: SALARY
    title: Pay, debt or loan field
    patterns:
      - {regex: '(?:[$€£¥₹]|[A-Z]{3}|Rs\.?)? ?[1-9][\d,. ]*\d ?(?:[kK€円]|万円?|[A-Z]{3})?(?: ?(?:/|per |a )[a-z]+)?', confidence: 0.1, needs: field}
      - {regex: '[1-9](?:[.,]\d+)?[Ee]\+?0?\d', confidence: 0.1, needs: field}  # as a spreadsheet may write it
    context:
      supports: [salary, salaries, wage, income, compensation, base pay, gross pay, net pay, annual pay,
                 pay rate, hourly rate, ctc, 給与, 給料, 年収, 月給, 月収, 基本給, 年俸, 賞与, 時給,
                 salario, sueldo, salário, salaire, gehalt, зарплата, оклад, 工资, 薪资, 月薪, 年薪, 급여, 연봉, वेतन, الراتب, বেতন, gaji,
                 debt, arrears, loan, mortgage, owes, owed, owing, overdue amount, amount overdue, past due amount, credit card balance,
                 借入, 借金, 債務, 負債, ローン残高, 滞納額, 延滞額, 貸付残高, 未納額,
                 deuda, préstamo, dívida, empréstimo, dette, schulden, darlehen, restschuld, долг, задолженность, 欠款, 贷款, 대출, 부채]
      opposes: [technical, tech, ratio, term, duration, period, months, days, interest rate, loan rate, mortgage rate, loan number,
                loan no, loan ref, type, code, status, count, id, date, min, max, average, avg, median, range, grade, band, 平均, 日]
    help: Remove the field, or remove what identifies the person.
    examples:
      report: [{label: annual_salary, text: '«$84,500.00»'}, {label: 年収, text: '«620万円»'}, {label: salary, text: '«8.45E+04»'},
               {label: loan_balance, text: '«18450»'}]
      ignore:
        - {label: salary, text: 'confidential', because: pattern}
        - {label: stock, text: '$84,500.00', because: context}

  - id: religion
    type: RELIGION
    title: Religion field
    patterns:
      - {regex: '.{1,400}', confidence: 0.1, needs: field}
    validator: answer
    context:
      supports: [religion, religious, faith, creed, 宗教, 信仰, 宗派, 信条,
                 religión, religião, konfession, религия, вероисповедание, 종교, धर्म, الديانة, ধর্ম, agama]
      opposes: [id, count, good faith]
    help: Remove the field, or remove what identifies the person.
    examples:
      report: [{label: religion, text: '«Buddhist»'}, {label: 宗教, text: '«仏教»'}]
      ignore:
        - {label: religion, text: 'Prefer not to say', because: validator}
        - {label: title, text: 'Buddhist', because: context}

  - id: ethnicity
    type: ETHNICITY
    title: Race, ethnicity or caste field
    patterns:
      - {regex: '.{1,400}', confidence: 0.1, needs: field}
    validator: answer
    context:
      supports: [ethnicity, ethnic, race, racial, caste, 人種, 民族,
                 etnia, raza, raça, ethnie, ethnizität, национальность, 种族, 인종, जाति, العرق, suku bangsa]
      opposes: [id, count, condition, data race, race name, time, date, result, track, number]
    help: Remove the field, or remove what identifies the person.
    examples:
      report: [{label: race, text: '«Black or African American»'}, {label: 民族, text: '«アイヌ»'}]
      ignore:
        - {label: ethnicity, text: 'unknown', because: validator}
        - {label: title, text: 'Black or African American', because: context}

  - id: sexual-orientation
    type: SEXUAL_ORIENTATION
    title: Sexual orientation or gender identity field
    patterns:
      - {regex: '.{1,400}', confidence: 0.1, needs: field}
    validator: answer
    context:
      supports: [sexual orientation, sexuality, gender identity, 性的指向, 性自認,
                 orientación sexual, orientação sexual, orientation sexuelle, sexuelle orientierung, сексуальная ориентация, 性取向, 성적 지향]
      opposes: [id, count]
    help: Remove the field, or remove what identifies the person.
    examples:
      report: [{label: sexualOrientation, text: '«bisexual»'}, {label: 性的指向, text: '«同性愛»'}]
      ignore:
        - {label: sexuality, text: 'null', because: validator}
        - {label: title, text: 'bisexual', because: context}

  - id: political-opinion
    type: POLITICAL_OPINION
    title: Political opinion field
    patterns:
      - {regex: '.{1,400}', confidence: 0.1, needs: field}
    validator: answer
    context:
      supports: [political, party affiliation, party membership, voting intention, 支持政党, 政治的見解, 政治信条,
                 partido político, parti politique, parteizugehörigkeit, политические взгляды, 政治面貌, 지지 정당, partai politik]
      opposes: [id, count]
    help: Remove the field, or remove what identifies the person.
    examples:
      report: [{label: political_party, text: '«Green»'}, {label: 支持政党, text: '«無党派»'}]
      ignore:
        - {label: political_view, text: 'undisclosed', because: validator}
        - {label: title, text: 'Green', because: context}

  - id: union-membership
    type: UNION_MEMBERSHIP
    title: Trade union membership field
    patterns:
      - {regex: '.{1,400}', confidence: 0.1, needs: field}
    validator: answer
    context:
      supports: [trade union, labor union, labour union, union membership, union status, union member, 労働組合, 組合員,
                 組合加入,
                 sindicato, syndicat, gewerkschaft, профсоюз, 工会, 노동조합, serikat pekerja]
      opposes: [id, count]
    help: Remove the field, or remove what identifies the person.
    examples:
      report: [{label: trade_union, text: '«yes»'}, {label: 労働組合, text: '«加入»'}]
      ignore:
        - {label: trade_union, text: 'n/a', because: validator}
        - {label: title, text: 'yes', because: context}

  - id: criminal-record
    type: CRIMINAL_RECORD
    title: Criminal record field
    patterns:
      - {regex: '.{1,400}', confidence: 0.1, needs: field}
    validator: answer
    context:
      supports: [criminal, conviction, felony, arrest record, offence, 犯罪歴, 前科, 逮捕歴, 犯歴, 賞罰,
                 antecedentes penales, antecedentes criminais, casier judiciaire, vorstrafen, судимость, 犯罪记录, 범죄경력]
      opposes: [id, count, date]
    help: Remove the field, or remove what identifies the person.
    examples:
      report: [{label: criminal_record, text: '«Fraud, 2014»'}, {label: 前科, text: '«窃盗»'}]
      ignore:
        - {label: 前科, text: 'なし', because: validator}
        - {label: title, text: 'Fraud, 2014', because: context}
