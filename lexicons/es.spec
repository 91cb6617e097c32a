NAME: Español
LANGUAGE: es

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
DEFINITION_URL: https://es.wiktionary.org/wiki/{root}

FEATURE: pos=noun => sustantivo
FEATURE: pos=verb => verbo
FEATURE: pos=adj => adjetivo
FEATURE: pos=adv => adverbio
FEATURE: pos=det => determinante
FEATURE: pos=pron => pronombre
FEATURE: pos=prep => preposición
FEATURE: pos=contr => contracción
FEATURE: pos=conj => conjunción
FEATURE: pos=num => numeral
FEATURE: pos=intj => interjección
FEATURE: tense=inf => infinitivo
FEATURE: tense=ger => gerundio
FEATURE: tense=part => participio
FEATURE: tense=pres => presente
FEATURE: tense=impf => pretérito imperfecto
FEATURE: tense=past => pretérito perfecto simple
FEATURE: tense=fut => futuro
FEATURE: tense=cond => condicional
FEATURE: tense=subj => presente de subjuntivo
FEATURE: tense=subjimpf => imperfecto de subjuntivo
FEATURE: tense=subjfut => futuro de subjuntivo
FEATURE: tense=imp => imperativo
FEATURE: degree=sup => superlativo
FEATURE: person=1 => 1.ª persona
FEATURE: person=2 => 2.ª persona
FEATURE: person=3 => 3.ª persona
FEATURE: gender=m => masculino
FEATURE: gender=f => femenino
FEATURE: number=sg => singular
FEATURE: number=pl => plural
FEATURE: clitic=yes => con pronombre
FEATURE: use=old => en desuso
