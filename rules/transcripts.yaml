# How transcripts and the recorded streams of language models spell values. Questions are `asked-for` in labels.yaml.
lists:
  stream-chunks:
    about: >-
      The `keys` under which an API streams the chunks of a text, which are joined before they are scanned. A key may
      follow its parent and a dot. The keys or names of events `beside` must all occur too.
    fields: {keys: words, beside: words}
    entries:
      - keys: >-  # OpenAI and the APIs that follow it, Anthropic, Bedrock and Cohere
          delta.content delta.reasoning_content delta.reasoning delta.refusal delta.text delta.thinking
          delta.partial_json content.text toolUse.input
        beside: delta
        examples:
          report:
            - "data: {\"delta\": {\"text\": \"To «odile.farr»\"}}\n\ndata: {\"delta\": {\"text\": \"owby@gmail.com\"}}\n"
          ignore:
            - "data: {\"delta\": {\"text\": \"To odile.farrowby\"}}\ndata: [DONE]\ndata: {\"delta\": {\"text\": \"@gmail.com\"}}\n"
      - {keys: function.arguments, beside: function}
      - {keys: delta, beside: delta item_id}  # OpenAI's Responses API
      - {keys: delta, beside: delta response.output_text.delta}
      - {keys: delta, beside: delta messageId}  # AG-UI
      - {keys: delta, beside: delta text-delta}  # Vercel's AI SDK
      - {keys: textDelta, beside: textDelta}
      - {keys: text_delta, beside: text_delta}  # in a table, Anthropic's `type` labels its `text`
      - {keys: choices.text, beside: finish_reason}  # OpenAI's completions
      - {keys: message.content message.thinking response, beside: done model}  # Ollama
      - {keys: parts.text, beside: usageMetadata}  # Gemini
      - {keys: parts.text, beside: modelVersion}
      - {keys: parts.text, beside: candidates}
      - {keys: token.text, beside: generated_text}  # Hugging Face
      - {keys: text, beside: is_finished event_type}  # Cohere's first API

  stream-ends:
    about: Keys that have a value only at the end of a stream, and the names of events that end one.
    words: finish_reason finishReason stop_reason stopReason done_reason content_block_stop response.completed user
    examples:
      report: ['{"delta": {"text": "«odile.farr»"}, "stop_reason": null} {"delta": {"text": "owby@gmail.com"}}']
      ignore: ['data: {"delta": {"text": "odile.farrowby"}, "stop_reason": "end"} {"delta": {"text": "@gmail.com"}}']

  email-cues:
    about: Words that announce an email address which is spelled with "at".
    words: mail contact reach write
    examples:
      report: ['My email is «odile at gmail.com».', '«odile dot farrowby at gmail dot com»', '«odile.farrowby [at] gmail [dot] com»']
      ignore: ['Search messages at gmail.com.', 'at Object.run at index.js:4', 'See setup.py at python.org.']

  words-before-at:
    about: Words that stand before "at" in a sentence about a website, and so are not the start of an email address.
    words: >-
      me us you him her them it one this that these those is are was were be am up in out on here there now online
      or and not also only just back again available accessible free live found look looks account accounts address
      addresses email emails e-mail mail mailbox inbox list lists group team staff people someone anyone user users
      support help page pages site website server form docs documentation guide details information info more
      instructions archive archives login register subscribe directly anytime today work works settings password
    examples:
      report: ['Write to «odile at gmail dot com».']
      ignore: ['Write to us at gmail dot com.', 'Make an email account at gmail.com.']

  spoken-numbers:
    about: >-
      Words for `digits`, which are read after a question that is `asked-for`. `x2` repeats the next digit.
    fields: {digits: text, words: words}
    entries:
      - digits: '0'
        words: zero oh o nought ゼロ ぜろ れい レイ まる マル 〇 零
        examples:
          report:
            - "Agent: And your SSN?\nCaller: It's «five three six, double two, eight seven four oh»."
            - "Agent: And your SSN?\nCaller: Oh, «five three six, twenty-two, eighty-seven forty-one»."
            - "担当: お電話番号をどうぞ。\nお客様: «ゼロキュウゼロ、ゴーハチニーナナ、ヨンイチキュウロク»です。"
            - "Caller: My social is «five three six two two eight seven four one»."
          ignore: ["Agent: And your order?\nCaller: It's five three six, double two, eight seven four oh."]
      - {digits: '1', words: one イチ いち 一}
      - {digits: '2', words: two ニー にー ニ に 二}
      - {digits: '3', words: three サン さん 三}
      - {digits: '4', words: four ヨン よん 四}
      - {digits: '5', words: five ゴー ごー ゴ ご 五}
      - {digits: '6', words: six ロク ろく 六}
      - {digits: '7', words: seven ナナ なな 七}
      - {digits: '8', words: eight ハチ はち 八}
      - {digits: '9', words: nine キュウ キュー きゅう 九}
      - {digits: '10', words: ten}
      - {digits: '11', words: eleven}
      - {digits: '12', words: twelve}
      - {digits: '13', words: thirteen}
      - {digits: '14', words: fourteen}
      - {digits: '15', words: fifteen}
      - {digits: '16', words: sixteen}
      - {digits: '17', words: seventeen}
      - {digits: '18', words: eighteen}
      - {digits: '19', words: nineteen}
      - {digits: '20', words: twenty}
      - {digits: '30', words: thirty}
      - {digits: '40', words: forty}
      - {digits: '50', words: fifty}
      - {digits: '60', words: sixty}
      - {digits: '70', words: seventy}
      - {digits: '80', words: eighty}
      - {digits: '90', words: ninety}
      - {digits: '00', words: hundred}
      - {digits: '000', words: thousand}
      - {digits: 'x2', words: double}
      - {digits: 'x3', words: triple treble}
      - {digits: '1st', words: first}
      - {digits: '2nd', words: second}
      - {digits: '3rd', words: third}
      - {digits: '4th', words: fourth}
      - {digits: '5th', words: fifth}
      - {digits: '6th', words: sixth}
      - {digits: '7th', words: seventh}
      - {digits: '8th', words: eighth}
      - {digits: '9th', words: ninth}
      - {digits: '10th', words: tenth}
      - {digits: '11th', words: eleventh}
      - {digits: '12th', words: twelfth}
      - {digits: '13th', words: thirteenth}
      - {digits: '14th', words: fourteenth}
      - {digits: '15th', words: fifteenth}
      - {digits: '16th', words: sixteenth}
      - {digits: '17th', words: seventeenth}
      - {digits: '18th', words: eighteenth}
      - {digits: '19th', words: nineteenth}
      - {digits: '20th', words: twentieth}
      - {digits: '30th', words: thirtieth}
