# Base64 is decoded wherever it stands. Hashes, binary keys, fonts and pictures are known by their bytes.
lists:
  silent-base64:
    about: How decoded content starts that is made by tools and is left unread.
    fields: {start: regex}
    entries:
      - start: '\{\s*(?:"version": ?3,\s*"(?:file|sources|sourceRoot|names|mappings|sections)"|"mappings": ?")'  # a source map
        examples:
          ignore: ['eyJ2ZXJzaW9uIjozLCJzb3VyY2VzIjpbImhlbGVuLmJyYW5kdEBmYXN0bWFpbC5jb20iXX0=']
          report: ['«eyJ2ZXJzaW9uIjozLCJlbWFpbCI6ImhlbGVuLmJyYW5kdEBmYXN0bWFpbC5jb20ifQ==»']
      - start: '-----BEGIN [A-Z ]*(?:KEY|CERTIFICATE)|ssh-(?:rsa|dss|ed25519) |ecdsa-sha2-'  # keys and certificates
        examples:
          ignore: ['c3NoLXJzYSBBQUFBIGhlbGVuLmJyYW5kdEBmYXN0bWFpbC5jb20=']
      - start: '(?s)\s*(?:<[?!][^>]*>\s*)*<(?:svg|!DOCTYPE svg)'  # a drawing
        examples:
          ignore: ['PHN2Zz48dGl0bGU+aGVsZW4uYnJhbmR0QGZhc3RtYWlsLmNvbTwvdGl0bGU+PC9zdmc+']
      - start: '(?s)\n.[\w/.-]+\.proto[\x12\x1a"]'  # the description of a protocol buffer in generated code
        examples:
          ignore: ['CgxhcGkvdjEucHJvdG8SGWhlbGVuLmJyYW5kdEBmYXN0bWFpbC5jb20=']
