# Von einem Modell geschrieben und noch von niemandem mit deutscher Muttersprache geprüft.

language-name = Deutsch

## FindItOut

button-isa = Ist ein…
button-hasa = Hat…
button-hasproperty = Ist…
button-usedfor = Benutzt zum…
button-capableof = Kann…
button-madeof = Besteht aus…
button-partof = Ist Teil…
button-atlocation = Findet man…
question-isa = Ist es { $lead ->
       *[none] { $target }
    }?
question-hasa = Hat es { $lead ->
       *[none] { $target }
    }?
question-hasproperty = Ist es { $target }?
question-usedfor = Benutzt man es { $lead ->
        [own] { $target }
       *[none] zum { $target }
    }?
question-capableof = Kann es { $target }?
question-madeof = Besteht es { $lead ->
        [own] { $target }
       *[none] aus { $target }
    }?
# A genitive ("eines Hauses") and "von" with a dative both fit.
question-partof = Ist es Teil { $lead ->
       *[none] { $target }
    }?
question-atlocation = Findet man es { $lead ->
        [own] { $target }
       *[none] in { $target }
    }?
examples-isa = ein Tier, ein Werkzeug, eine Pflanze
examples-hasa = Beine, einen Griff, ein Fell
examples-hasproperty = lebendig, weich, schwer
examples-usedfor = Kochen, Reisen, Spielen
examples-capableof = fliegen, schwimmen, Lärm machen
examples-madeof = Metall, Holz, Plastik
examples-partof = eines Hauses, einer Mahlzeit, des Körpers
examples-atlocation = in der Küche, im Wald, am Strand

## Grammar: lower-case words between spaces, which players never see

grammar-articles = der die das den dem des ein eine einen einem einer eines
grammar-prepositions = an am ans auf aufs aus bei beim durch für fürs gegen hinter in im ins innerhalb mit nach neben ohne über um unter von vom vor zu zum zur zwischen als
grammar-mass-nouns = wasser
grammar-contractions = in dem: im, zum dem: zum, zum der: zur, zum einem: zu einem, zum einer: zu einer
grammar-inside = in im innerhalb
grammar-purpose = zu zum zur für fürs
grammar-spelling = silbe silben einsilbig zweisilbig dreisilbig vokal vokale vokalen konsonant konsonanten umlaut umlaute buchstabiert buchstabieren schreibweise rechtschreibung reim reimt reimen alphabet alphabets alphabetisch plural singular mehrzahl einzahl substantiv nomen verb adjektiv wort wortes anfangsbuchstabe anfangsbuchstaben endbuchstabe endbuchstaben
grammar-letters = buchstabe buchstaben zeichen name namen namens
grammar-counts = eins zwei drei vier fünf sechs sieben acht neun zehn elf zwölf erste ersten erster zweite zweiten zweiter dritte dritten dritter vierte vierten vierter fünfte fünften fünfter letzte letzten letzter doppelt doppelte doppelten viele wenige mehr weniger gerade ungerade lang lange langen langer kurz kurze kurzen kurzer gleich gleiche gleichen anzahl nummer
grammar-edges = anfang anfangen anfangend fängt beginn beginnt beginnen beginnend ende endet enden endend erste ersten letzte letzten enthält enthalten doppel doppelt doppeltes
grammar-sides = links linke linken linker rechts rechte rechten rechter oben obere oberen oberer oberste obersten unten untere unteren unterer unterste untersten mitte mittig mittlere mittleren zentrum
grammar-lines = reihe zeile spalte karte position
grammar-board = hälfte seite ecke rand brett spielbrett spielfeld raster bildschirm ganz gedreht
