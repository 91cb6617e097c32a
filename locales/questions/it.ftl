# Testo scritto da un modello, non ancora riletto da una persona di madrelingua italiana.

language-name = Italiano

## FindItOut

button-isa = È un…
button-hasa = Ha…
button-hasproperty = È…
button-usedfor = Serve per…
button-capableof = Può…
button-madeof = Fatto di…
button-partof = Parte di…
button-atlocation = Si trova…
question-isa = È { $lead ->
       *[none] { $target }
    }?
question-hasa = Ha { $lead ->
       *[none] { $target }
    }?
question-hasproperty = È { $target }?
question-usedfor = Serve { $lead ->
        [own] { $target }
       *[none] per { $target }
    }?
question-capableof = Può { $target }?
question-madeof = È fatto { $lead ->
        [own] { $target }
       *[none] di { $target }
    }?
question-partof = Fa parte { $lead ->
        [own] { $target }
       *[none] di { $target }
    }?
question-atlocation = Si trova { $lead ->
        [own] { $target }
       *[none] in { $target }
    }?
examples-isa = un animale, un attrezzo, una pianta
examples-hasa = le zampe, un manico, le ruote
examples-hasproperty = vivo, morbido, pesante
examples-usedfor = cucinare, viaggiare, giocare
examples-capableof = volare, nuotare, fare rumore
examples-madeof = metallo, legno, plastica
examples-partof = di un pasto, di una casa, del corpo
examples-atlocation = in casa, in una fattoria, al mare

## Grammar: lower-case words between spaces, which players never see

grammar-articles = il lo la i gli le l' un uno una un' del dello della dei degli delle dell' nell'
grammar-prepositions = di d' del dello della dei degli delle dell' a ad al allo alla ai agli alle all' da dal dallo dalla dai dagli dalle dall' in nel nello nella nei negli nelle nell' su sul sullo sulla sui sugli sulle sull' con col per tra fra sopra sotto dentro fuori vicino accanto davanti dietro presso senza contro verso come
grammar-mass-nouns = acqua
grammar-contractions = di il: del, di lo: dello, di la: della, di i: dei, di gli: degli, di le: delle, in il: nel, in lo: nello, in la: nella, in i: nei, in gli: negli, in le: nelle
grammar-inside = in nel nello nella nei negli nelle dentro
grammar-purpose = per a ad
grammar-spelling = sillaba sillabe vocale vocali consonante consonanti ortografia accento rima rime rimare alfabeto alfabetico alfabetica alfabeticamente plurale singolare sostantivo verbo aggettivo parola iniziale
grammar-letters = lettera lettere carattere caratteri nome
grammar-counts = due tre quattro cinque sei sette otto nove dieci undici dodici primo prima secondo seconda terzo terza quarto quarta quinto quinta ultimo ultima doppio doppia doppie molti molte pochi poche più meno pari dispari lungo lunga corto corta stesso stessa numero
grammar-edges = inizia iniziare inizio comincia cominciare finisce finire fine finale termina terminare prima ultima contiene contenere doppia
grammar-sides = sinistra sinistro destra destro superiore inferiore mezzo centro centrale
grammar-lines = riga fila colonna carta posizione
grammar-board = metà lato angolo tabellone griglia schermo rivolto rivolta
