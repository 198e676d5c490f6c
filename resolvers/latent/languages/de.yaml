# German as the target language. The keys are explained in fr.yaml.
target:
  classes:
    best: {er: er, sie: sie, es: es, man: man, das: das dies}
    paper: {er: er, sie: sie, es: es}
  genders:
    m: einen keinen meinen seinen unseren jeden
    f: eine einer keine zur jede
    n: das ins ans aufs dieses jedes
  determiners:
    singular: das dem des ein eine einen einem einer eines im am zum zur vom dieses diesem
    plural: viele einige mehrere alle beide
  plural_endings: en n e er s
  clitics: sich mir dir uns euch ihm ihnen mich dich
  adverbs: nicht nie sehr so zu auch schon noch immer wirklich
  rivals:
    - [man, wir]
