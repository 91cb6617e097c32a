NAME: Deutsch
LANGUAGE: de

# Umlauts are letters of their own. Case folding already plays ß as ss.
ACCENTS: strip
KEEP: ä,ö,ü
TILE: qu
LETTERS: auto

# A root has a handful of short forms: more than in English, fewer than in French.
COMBO: 2=4
COMBO: 3=7
COMBO: 4=11
COMBO: 5=15
COMBO: 6=20
COMBO: 7=25

ROOT_LABEL: Grundform
DEFINITION_URL: https://de.wiktionary.org/wiki/{root}

FEATURE: pos=noun => Substantiv
FEATURE: pos=verb => Verb
FEATURE: pos=adj => Adjektiv
FEATURE: pos=adv => Adverb
FEATURE: pos=det => Artikelwort
FEATURE: pos=pron => Pronomen
FEATURE: pos=prep => Präposition
FEATURE: pos=contr => Präposition mit Artikel
FEATURE: pos=conj => Konjunktion
FEATURE: pos=num => Zahlwort
FEATURE: pos=intj => Interjektion
FEATURE: tense=inf => Infinitiv
FEATURE: tense=zuinf => Infinitiv mit zu
FEATURE: tense=pres => Präsens
FEATURE: tense=past => Präteritum
FEATURE: tense=subj1 => Konjunktiv I
FEATURE: tense=subj2 => Konjunktiv II
FEATURE: tense=imp => Imperativ
FEATURE: tense=part1 => Partizip I
FEATURE: tense=part2 => Partizip II
FEATURE: degree=comp => Komparativ
FEATURE: degree=sup => Superlativ
FEATURE: ending=e => Endung -e
FEATURE: ending=em => Endung -em
FEATURE: ending=en => Endung -en
FEATURE: ending=er => Endung -er
FEATURE: ending=es => Endung -es
FEATURE: person=1 => 1. Person
FEATURE: person=2 => 2. Person
FEATURE: person=3 => 3. Person
FEATURE: person=13 => 1. oder 3. Person
FEATURE: person=23 => 2. oder 3. Person
FEATURE: gender=m => maskulin
FEATURE: gender=f => feminin
FEATURE: gender=n => neutral
FEATURE: case=gen => Genitiv
FEATURE: case=dat => Dativ
FEATURE: number=sg => Singular
FEATURE: number=pl => Plural
FEATURE: use=old => veraltet
