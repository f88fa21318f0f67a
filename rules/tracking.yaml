# Positions, devices and vehicles. They fail a file only in a record about a person, or together.
types:
  GPS_COORDINATES: {title: Exact position, weight: 3, category: position, regulations: [GDPR, CCPA], advice: Remove positions or round them to two decimals.}
  DEVICE_ID: {title: Device identifier, weight: 3, category: tracking, regulations: [GDPR, CCPA], advice: Remove device identifiers or cut their link to the person.}
  VEHICLE_ID: {title: Vehicle identifier, weight: 3, category: tracking, regulations: [GDPR, CCPA], advice: Remove vehicle identifiers or cut their link to the person.}

fragments:
  degrees: '[-+]?(?:1[0-7]\d|\d\d?)\.\d{3,17}'
  pair: '{{degrees}}(?:°? ?[NS])?(?:,\s{0,40}| |;){{degrees}}(?:°? ?[EW]\b)?'
  minutes: '\d{1,3}° ?\d\d?[''′] ?\d\d?(?:\.\d{1,6})?(?:"|″|\x27{2}) ?'
  hex: '[0-9A-Fa-f]'
  uuid: '{{hex}}{8}(?:-{{hex}}{4}){3}-{{hex}}{12}'

rules:
  - id: gps-coordinate
    type: GPS_COORDINATES
    title: Latitude or longitude under a label
    patterns:
      - {regex: '{{pair}}|{{degrees}}', confidence: 0.1, needs: label}
      # As spreadsheets write them, with a decimal comma or an exponent.
      - {regex: '-?(?:1[0-7]\d|\d\d?),\d{4,17}|-?\d[.,]\d{4,17}[Ee]\+0[0-2]', confidence: 0.1, needs: label}
    validator: position
    context:
      supports: [lat, latitude, lon, lng, longitude, latlng, latlon, gps, coordinates, coords, geolocation, geopoint, latitud, longitud,
                 breitengrad, längengrad, широта, долгота, 緯度, 経度, 纬度, 经度, 위도, 경도]
      opposes: [delta, min, max, error, accuracy, speed, altitude, heading, avg, mean, center, centre, default, texture, ms]
    examples:
      report: ['"latitude": «53.587214»', {label: Breitengrad, text: '«53,587214»'}, {label: home_lon, text: '«-122.648210»'}, '<trkpt lat="«47.644548»" lon="«-122.326897»">',
               '"coordinates": [«-73.856077, 40.848447»]']
      ignore:
        - {text: 'latitude: 53.58', because: pattern}
        - {text: 'latitude: 0.000000', because: placeholder}
        - {text: 'latitudeDelta: 0.0922', because: context}

  - id: gps-position
    type: GPS_COORDINATES
    title: Pair of coordinates
    patterns:
      - {regex: '{{pair}}', confidence: 0.1, needs: label}
      - regex: '(?:POINT ?Z? ?\(|geo:|maps/@|maps\?(?:q|ll)=|maps/search/\?api=1&query=)(?P<value>{{pair}})'
        trigger: 'POINT ?Z? ?\(|geo:[-\d]|maps(?:/@|\?q=|\?ll=|/search/\?)'
        confidence: 0.8
      - {regex: '{{minutes}}[NS],? ?{{minutes}}[EW]', trigger: '°', confidence: 0.8}
    validator: position
    context:
      supports: [location, position, geo, ubicación, localização, standort, координаты, 位置, 座標, 坐标, 위치]
      opposes: [center, centre, default, camera, cursor, mouse]
    examples:
      report: ['last_location: «41.912345, -87.681234»', 'SRID=4326;POINT(«-87.681234 41.912345»)', '«41°54''44.4"N 87°40''52.4"W»']
      ignore: [{text: 'scale: 41.912345, -87.681234', because: context}]

  - id: gps-coordinate-e7
    type: GPS_COORDINATES
    title: Latitude or longitude as a whole number, as in Google's location history
    patterns:
      - {regex: '-?(?:1[0-7]\d{8}|[1-9]\d{5,8})', confidence: 0.1, needs: label}
    context:
      supports: [latitude e7, longitude e7, lat e7, lng e7, lon e7, latitude e6, longitude e6, lat e6, lng e6, lon e6]
      opposes: [delta, min, max, span]
    examples:
      report: ['"latitudeE7": «599417210»', {label: lngE7, text: '«-1226482104»'}]
      ignore: [{text: '"count": 599417210', because: context}]

  - id: imei
    type: DEVICE_ID
    title: Phone's or SIM card's number (IMEI, IMSI, ICCID)
    patterns:
      - {regex: '\d{14,20}|\d\d[ -]\d{6}[ -]\d{6}[ -]\d\d?', confidence: 0.1, needs: label}
    validator: serial
    context: {supports: [imei, meid, imsi, iccid], opposes: [count]}
    placeholders: ['490154203237518', '356938035643809']
    examples:
      report: ['IMEI: «353918114827369»']
      ignore: [{text: 'imei: 000000000000000', because: placeholder}]

  - id: mac-address
    type: DEVICE_ID
    title: MAC address under a label
    patterns:
      - {regex: '{{hex}}{2}(?:[:-]{{hex}}{2}){5}', confidence: 0.1, needs: label}
    validator: device
    context: {supports: [mac, macaddr, bssid, hwaddr, hardware address, MACアドレス]}
    examples:
      report: [{label: mac_address, text: '«3C:22:FB:8D:41:7E»'}]
      ignore: [{text: 'mac: 00:11:22:33:44:55', because: placeholder}, {text: 'mac: ff:ff:ff:ff:ff:ff', because: placeholder}]

  - id: device-tag
    type: DEVICE_ID
    title: Number of a device in Google's location history
    patterns:
      - {regex: '-?[1-9]\d{6,9}', confidence: 0.1, needs: label}
    context: {supports: [device tag]}
    examples:
      report: ['"deviceTag": «-481927364»']
      ignore: [{text: '"tag": 481927364', because: context}]

  - id: device-id
    type: DEVICE_ID
    title: Advertising or device ID under a label
    patterns:
      - {regex: '{{uuid}}|{{hex}}{8}-{{hex}}{16}|{{hex}}{15,40}|[A-Z][A-Z\d]{9,13}', confidence: 0.1, needs: label}
    validator: device
    context:
      supports: [device id, device uuid, device identifier, device serial, advertising id, advertiser id, idfa, idfv, gaid, aaid, udid,
                 android id, 端末id, 広告id, デバイスid]
    placeholders: [123e4567-e89b-12d3-a456-426614174000, 550e8400-e29b-41d4-a716-446655440000, 3fa85f64-5717-4562-b3fc-2c963f66afa6]
    examples:
      report: ['idfa: «6D92078A-8246-4BA4-AE5B-76104861E7DC»', {label: android_id, text: '«9f4c27d1b86e5a30»'}]
      ignore:
        - {text: 'idfa: 00000000-0000-0000-0000-000000000000', because: placeholder}
        - {text: 'deviceId: UNAVAILABLE', because: validator}

  - id: vin
    type: VEHICLE_ID
    title: Vehicle identification number
    patterns:
      - {regex: '[A-HJ-NPR-Z\d]{13}\d{4}', confidence: 0.1}
      - {regex: '[A-Z][A-Z\d]{2,6}-\d{6,7}', confidence: 0.1, needs: label}
    validator: device
    context:
      supports: [vin, vehicle identification, vehicle id, chassis, fahrgestellnummer, chassi, bastidor, 車台番号, 车架号, 차대번호]
    placeholders: [1HGCM82633A004352, 1HGBH41JXMN109186, 1M8GDM9AXKP042788]
    examples:
      report: ['"vin": "«TMBJC7NY0PF041786»"', '車台番号 «ZVW30-5820471»']
      ignore: [{text: 'lot TMBJC7NY0PF041786', because: context}]

  - id: number-plate
    type: VEHICLE_ID
    title: Number plate under a label
    patterns:
      - {regex: '[A-ZÄÖÜА-Я\d]{1,8}(?:[ -][A-Z\d]{1,5}){0,3}', confidence: 0.1, needs: label}
      - {regex: '[一-鿿ぁ-ん]{1,4} ?\d{2,3} ?[ぁ-ん] ?[\d・]{1,2}-?\d{1,2}|[一-鿿][A-Z]·?[A-Z\d]{5,6}|\d{2,3}[가-힣] ?\d{4}', confidence: 0.1, needs: label}
    validator: plate
    context:
      supports: [license plate, licence plate, number plate, plate number, plate no, registration plate, vehicle registration, vehicle reg,
                 vehicle number, car reg, kennzeichen, immatriculation, placa, targa, kenteken, госномер, 車両番号, ナンバープレート, 车牌, 차량번호]
      opposes: [state, country, type, date, expiry]
    placeholders: [ABC123, ABC1234, AB12CDE, XYZ123, XYZ789, 1ABC234, AB123CD]
    examples:
      report: ['"licensePlate": "«HH-KT 4827»"', {label: 車両番号, text: '«品川 330 さ 48-27»'}]
      ignore: [{text: 'license plate: ABC-123', because: placeholder}, {text: 'license_plate: VARCHAR', because: validator}]
