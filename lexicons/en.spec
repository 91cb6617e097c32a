NAME: English
LANGUAGE: en

# Loanwords such as café are played without their accents.
ACCENTS: strip
TILE: qu

# Few roots have more than four forms, so combos pay early.
COMBO: 2=6
COMBO: 3=10
COMBO: 4=15
COMBO: 5=20
COMBO: 6=25
COMBO: 7=30

ROOT_LABEL: root
DEFINITION_URL: https://en.wiktionary.org/wiki/{root}

FEATURE: pos=noun => noun
FEATURE: pos=verb => verb
FEATURE: pos=modal => modal verb
FEATURE: pos=adj => adjective
FEATURE: pos=adv => adverb
FEATURE: pos=art => article
FEATURE: pos=det => determiner
FEATURE: pos=pron => pronoun
FEATURE: pos=prep => preposition
FEATURE: pos=conj => conjunction
FEATURE: pos=num => number
FEATURE: pos=intj => interjection
FEATURE: number=sg => singular
FEATURE: number=pl => plural
FEATURE: form=base => base form
FEATURE: form=present => present
FEATURE: form=third => third person singular
FEATURE: form=past => past
FEATURE: form=pastpart => past participle
FEATURE: form=ing => present participle
FEATURE: degree=comp => comparative
FEATURE: degree=sup => superlative
FEATURE: use=old => archaic
