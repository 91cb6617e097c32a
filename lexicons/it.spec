NAME: Italiano
LANGUAGE: it

# As in Italian crosswords, accents do not count.
ACCENTS: strip
TILE: qu
LETTERS: auto

# Changing the last vowel is enough for a short combo, so the reward is in the long ones.
COMBO: 2=3
COMBO: 3=5
COMBO: 4=8
COMBO: 5=12
COMBO: 6=17
COMBO: 7=23

ROOT_LABEL: lemma
DEFINITION_URL: https://it.wiktionary.org/wiki/{root}

FEATURE: pos=noun => nome
FEATURE: pos=verb => verbo
FEATURE: pos=adj => aggettivo
FEATURE: pos=adv => avverbio
FEATURE: pos=det => determinante
FEATURE: pos=pron => pronome
FEATURE: pos=prep => preposizione
FEATURE: pos=contr => preposizione articolata
FEATURE: pos=conj => congiunzione
FEATURE: pos=num => numerale
FEATURE: pos=intj => interiezione
FEATURE: tense=inf => infinito
FEATURE: tense=ger => gerundio
FEATURE: tense=pres => presente
FEATURE: tense=impf => imperfetto
FEATURE: tense=past => passato remoto
FEATURE: tense=fut => futuro
FEATURE: tense=cond => condizionale
FEATURE: tense=subj => congiuntivo presente
FEATURE: tense=subjimpf => congiuntivo imperfetto
FEATURE: tense=imp => imperativo
FEATURE: tense=prespart => participio presente
FEATURE: tense=pastpart => participio passato
FEATURE: degree=sup => superlativo
FEATURE: person=1 => 1ª persona
FEATURE: person=2 => 2ª persona
FEATURE: person=3 => 3ª persona
FEATURE: gender=m => maschile
FEATURE: gender=f => femminile
FEATURE: number=sg => singolare
FEATURE: number=pl => plurale
FEATURE: clitic=yes => con pronome
FEATURE: use=old => forma tronca o antiquata
