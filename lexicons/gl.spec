NAME: Galego
LANGUAGE: gl

# Accents do not count, but ñ is a letter of its own.
ACCENTS: strip
KEEP: ñ
TILE: qu
LETTERS: auto

# A verb has many short forms, so the reward is in the long combos.
COMBO: 2=3
COMBO: 3=5
COMBO: 4=8
COMBO: 5=12
COMBO: 6=17
COMBO: 7=23

ROOT_LABEL: lema
DEFINITION_URL: https://gl.wiktionary.org/wiki/{root}

FEATURE: pos=noun => substantivo
FEATURE: pos=verb => verbo
FEATURE: pos=adj => adxectivo
FEATURE: pos=adv => adverbio
FEATURE: pos=det => determinante
FEATURE: pos=pron => pronome
FEATURE: pos=prep => preposición
FEATURE: pos=contr => contracción
FEATURE: pos=conj => conxunción
FEATURE: pos=num => numeral
FEATURE: pos=intj => interxección
FEATURE: tense=inf => infinitivo
FEATURE: tense=infpers => infinitivo conxugado
FEATURE: tense=ger => xerundio
FEATURE: tense=part => participio
FEATURE: tense=pres => presente
FEATURE: tense=impf => copretérito
FEATURE: tense=past => pretérito
FEATURE: tense=plup => antepretérito
FEATURE: tense=fut => futuro
FEATURE: tense=cond => pospretérito
FEATURE: tense=subj => presente de subxuntivo
FEATURE: tense=subjimpf => pretérito de subxuntivo
FEATURE: tense=subjfut => futuro de subxuntivo
FEATURE: tense=imp => imperativo
FEATURE: person=1 => 1.ª persoa
FEATURE: person=2 => 2.ª persoa
FEATURE: person=3 => 3.ª persoa
FEATURE: gender=m => masculino
FEATURE: gender=f => feminino
FEATURE: number=sg => singular
FEATURE: number=pl => plural
