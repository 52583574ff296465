<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>Tilewright</name>
    <message>
        <source>--route order needs a field named order, such as --fields order=a</source>
        <translation>--route order braucht ein Attribut namens order, etwa --fields order=a</translation>
    </message>
    <message>
        <source>The background (default: the corner&apos;s colour)</source>
        <translation>Der Hintergrund (Standard: die Farbe der Ecke)</translation>
    </message>
    <message>
        <source>How far a channel may be from the background (default: 0, or auto for a lossy image)</source>
        <translation>Wie weit ein Kanal vom Hintergrund abweichen darf (Standard: 0, bei verlustbehafteten Bildern auto)</translation>
    </message>
    <message>
        <source>Make every marker pixel a square of its own</source>
        <translation>Jedes Markerpixel zu einem eigenen Feld machen</translation>
    </message>
    <message>
        <source>Drop markers of fewer than N pixels</source>
        <translation>Marker mit weniger als N Pixeln verwerfen</translation>
    </message>
    <message>
        <source>Which point of a marker is its position</source>
        <translation>Welcher Punkt eines Markers als seine Position gilt</translation>
    </message>
    <message>
        <source>Add each marker&apos;s width and height</source>
        <translation>Breite und Höhe jedes Markers mit ausgeben</translation>
    </message>
    <message>
        <source>Read numbers from the colour: r, g, b, a, a digit such as r10, or a%</source>
        <translation>Zahlen aus der Farbe lesen: r, g, b, a, eine Ziffer wie r10 oder a%</translation>
    </message>
    <message>
        <source>How to order the squares (default: open, or order if there is such a field)</source>
        <translation>Wie die Felder geordnet werden (Standard: open, oder order, wenn es dieses Attribut gibt)</translation>
    </message>
    <message>
        <source>Start at the square nearest to this place</source>
        <translation>Auf dem Feld beginnen, das dieser Stelle am nächsten liegt</translation>
    </message>
    <message>
        <source>Walk the route the other way</source>
        <translation>Die Route in Gegenrichtung gehen</translation>
    </message>
    <message>
        <source>List squares of these types apart from the route</source>
        <translation>Felder dieser Typen getrennt von der Route auflisten</translation>
    </message>
    <message>
        <source>Drop the leading zeros of hex types</source>
        <translation>Führende Nullen der Hex-Typen weglassen</translation>
    </message>
    <message>
        <source>Convert a point map to an ordered path</source>
        <translation>Eine Punktkarte in einen geordneten Pfad umwandeln</translation>
    </message>
    <message>
        <source>A point map, or a board file</source>
        <translation>Eine Punktkarte oder eine Spielbrettdatei</translation>
    </message>
    <message>
        <source>Where to write (default: standard output)</source>
        <translation>Ziel der Ausgabe (Standard: Standardausgabe)</translation>
    </message>
    <message>
        <source>A legend that names the colours</source>
        <translation>Eine Legende, die die Farben benennt</translation>
    </message>
    <message>
        <source>Indent the JSON</source>
        <translation>Das JSON einrücken</translation>
    </message>
    <message>
        <source>The picture that the squares lie on</source>
        <translation>Das Bild, auf dem die Felder liegen</translation>
    </message>
    <message>
        <source>List the problems of levels, legends, boards, Tile Files and scripts</source>
        <translation>Probleme in Leveln, Legenden, Spielbrettern, Kacheldateien und Skripten auflisten</translation>
    </message>
    <message>
        <source>Files, or folders to search</source>
        <translation>Dateien oder zu durchsuchende Ordner</translation>
    </message>
    <message>
        <source>The legend of every level and board (default: their own)</source>
        <translation>Die Legende aller Level und Spielbretter (Standard: jeweils die eigene)</translation>
    </message>
    <message>
        <source>The User Data Folder (default: the nearest one above each file)</source>
        <translation>Der Benutzerdatenordner (Standard: der nächste oberhalb jeder Datei)</translation>
    </message>
    <message>
        <source>Example:</source>
        <translation>Beispiel:</translation>
    </message>
    <message>
        <source>expected a whole number from %1 to %2</source>
        <translation>ganze Zahl von %1 bis %2 erwartet</translation>
    </message>
    <message>
        <source>Threads to use (default: one per core)</source>
        <translation>Anzahl der Threads (Standard: einer je Kern)</translation>
    </message>
    <message>
        <source>Treat warnings as errors</source>
        <translation>Warnungen als Fehler behandeln</translation>
    </message>
    <message>
        <source>Keep running, and redo whatever depends on a file that changes</source>
        <translation>Weiterlaufen und alles neu erzeugen, was von einer geänderten Datei abhängt</translation>
    </message>
    <message>
        <source>cannot write to standard output: %1</source>
        <translation>Schreiben auf die Standardausgabe nicht möglich: %1</translation>
    </message>
    <message>
        <source>see --help</source>
        <translation>siehe --help</translation>
    </message>
    <message>
        <source>this is not the name of an image</source>
        <translation>dies ist nicht der Name eines Bildes</translation>
    </message>
    <message>
        <source>end it in .png</source>
        <translation>die Endung .png verwenden</translation>
    </message>
    <message>
        <source>this file exists</source>
        <translation>diese Datei existiert bereits</translation>
    </message>
    <message>
        <source>use --force to replace it</source>
        <translation>mit --force wird sie ersetzt</translation>
    </message>
    <message>
        <source>Replace the target if it exists</source>
        <translation>Das Ziel ersetzen, falls es existiert</translation>
    </message>
    <message>
        <source>there are more colours than the limit of %1 for a legend</source>
        <translation>die Zahl der Farben überschreitet das Limit von %1 für eine Legende</translation>
    </message>
    <message>
        <source>Propose a legend for images, or convert one</source>
        <translation>Eine Legende für Bilder vorschlagen oder eine umwandeln</translation>
    </message>
    <message>
        <source>The images whose colours it lists</source>
        <translation>Die Bilder, deren Farben sie auflistet</translation>
    </message>
    <message>
        <source>A legend to start from</source>
        <translation>Eine Legende als Ausgangspunkt</translation>
    </message>
    <message>
        <source>A .json, .php or .gpl file to write (default: JSON on standard output)</source>
        <translation>Zu schreibende .json-, .php- oder .gpl-Datei (Standard: JSON auf der Standardausgabe)</translation>
    </message>
    <message>
        <source>name an image, or a legend with -c</source>
        <translation>ein Bild angeben oder mit -c eine Legende</translation>
    </message>
    <message>
        <source>with -d, the %1 format needs a folder as its target: end it with a slash</source>
        <translation>mit -d braucht das Format %1 einen Ordner als Ziel: einen Schrägstrich anhängen</translation>
    </message>
    <message>
        <source>the %1 format needs a target, since its images go beside it</source>
        <translation>das Format %1 braucht ein Ziel, da seine Bilder daneben abgelegt werden</translation>
    </message>
    <message>
        <source>name one image, or a folder with -d</source>
        <translation>ein einzelnes Bild angeben oder mit -d einen Ordner</translation>
    </message>
    <message>
        <source>The same, as img2level takes it</source>
        <translation>Dasselbe, in der Schreibweise von img2level</translation>
    </message>
    <message>
        <source>The legend (default: legend.json beside the image, or config.php)</source>
        <translation>Die Legende (Standard: legend.json neben dem Bild oder config.php)</translation>
    </message>
    <message>
        <source>The image has N x N pixels a cell</source>
        <translation>Das Bild hat N x N Pixel je Zelle</translation>
    </message>
    <message>
        <source>Match colours that differ by up to N in each channel</source>
        <translation>Farben zuordnen, die je Kanal um höchstens N abweichen</translation>
    </message>
    <message>
        <source>Count rows from the bottom</source>
        <translation>Zeilen von unten zählen</translation>
    </message>
    <message>
        <source>Scale Tile Files to N pixels wide</source>
        <translation>Kacheldateien auf N Pixel Breite skalieren</translation>
    </message>
    <message>
        <source>The order of a folder&apos;s levels</source>
        <translation>Die Reihenfolge der Level eines Ordners</translation>
    </message>
    <message>
        <source>Converts levels, boards and tiles for 2D games.</source>
        <translation>Wandelt Level, Spielbretter und Kacheln für 2D-Spiele um.</translation>
    </message>
    <message>
        <source>a command is required</source>
        <translation>ein Befehl ist erforderlich</translation>
    </message>
    <message>
        <source>there is not enough memory</source>
        <translation>der Arbeitsspeicher reicht nicht aus</translation>
    </message>
    <message>
        <source>--seed takes a whole number</source>
        <translation>--seed erwartet eine ganze Zahl</translation>
    </message>
    <message>
        <source>Run Tile Builder scripts on the Workbench</source>
        <translation>Tile-Builder-Skripte auf der Workbench ausführen</translation>
    </message>
    <message>
        <source>Names of scripts in the Scripts folder (default: those in config.txt)</source>
        <translation>Namen von Skripten im Ordner Scripts (Standard: die aus config.txt)</translation>
    </message>
    <message>
        <source>The configuration file (default: config.txt here, else beside the program)</source>
        <translation>Die Konfigurationsdatei (Standard: config.txt hier, sonst neben dem Programm)</translation>
    </message>
    <message>
        <source>The User Data Folder (default: the one in config.txt)</source>
        <translation>Der Benutzerdatenordner (Standard: der aus config.txt)</translation>
    </message>
    <message>
        <source>Write nothing, and print what would change</source>
        <translation>Nichts schreiben, nur ausgeben, was sich ändern würde</translation>
    </message>
    <message>
        <source>Make resample_elements repeatable</source>
        <translation>resample_elements wiederholbar machen</translation>
    </message>
    <message>
        <source>--atlas names its own target, so it cannot be used with -t</source>
        <translation>--atlas nennt sein Ziel selbst und ist daher nicht mit -t kombinierbar</translation>
    </message>
    <message>
        <source>--atlas takes the name of a PNG file, such as sheet.png</source>
        <translation>--atlas erwartet den Namen einer PNG-Datei, etwa sheet.png</translation>
    </message>
    <message>
        <source>--atlas-size needs --atlas</source>
        <translation>--atlas-size setzt --atlas voraus</translation>
    </message>
    <message>
        <source>--resize and --no-border need a target, so that a pack&apos;s own PNGs are kept</source>
        <translation>--resize und --no-border brauchen ein Ziel, damit die PNGs des Pakets erhalten bleiben</translation>
    </message>
    <message>
        <source>several tiles need a folder as their target: end it with a slash</source>
        <translation>mehrere Kacheln brauchen einen Ordner als Ziel: einen Schrägstrich anhängen</translation>
    </message>
    <message>
        <source>Render Tile Files to PNG</source>
        <translation>Kacheldateien als PNG rendern</translation>
    </message>
    <message>
        <source>Tile Files, or folders to search for them</source>
        <translation>Kacheldateien oder Ordner, in denen sie gesucht werden</translation>
    </message>
    <message>
        <source>The User Data Folder (default: the nearest one above each tile)</source>
        <translation>Der Benutzerdatenordner (Standard: der nächste oberhalb jeder Kachel)</translation>
    </message>
    <message>
        <source>Where to write (default: beside each tile)</source>
        <translation>Ziel der Ausgabe (Standard: neben jeder Kachel)</translation>
    </message>
    <message>
        <source>Scale the finished tile; needs a target</source>
        <translation>Die fertige Kachel skalieren; braucht ein Ziel</translation>
    </message>
    <message>
        <source>Leave the border out; needs a target</source>
        <translation>Den Rand weglassen; braucht ein Ziel</translation>
    </message>
    <message>
        <source>Write one sheet and its JSON instead of a PNG per tile</source>
        <translation>Ein Spritesheet samt JSON statt eines PNGs je Kachel schreiben</translation>
    </message>
    <message>
        <source>The largest side of a sheet; more sheets take the rest (default: 4096)</source>
        <translation>Die größte Seitenlänge eines Spritesheets; der Rest kommt auf weitere (Standard: 4096)</translation>
    </message>
    <message>
        <source>the art of &quot;%1&quot; was not found at %2</source>
        <translation>die Grafik von „%1“ wurde unter %2 nicht gefunden</translation>
    </message>
    <message>
        <source>the art folder of &quot;%1&quot;, %2, holds no images or Tile Files</source>
        <translation>der Grafikordner von „%1“, %2, enthält weder Bilder noch Kacheldateien</translation>
    </message>
    <message>
        <source>the frame of &quot;%1&quot; reaches outside %2, which is %3 pixels</source>
        <translation>der Ausschnitt von „%1“ ragt über %2 (%3 Pixel) hinaus</translation>
    </message>
    <message>
        <source>the autotile sheet of &quot;%1&quot; is %2 pixels, which does not divide into %3 frames</source>
        <translation>das Autotile-Sheet von „%1“ hat %2 Pixel und lässt sich nicht in %3 Ausschnitte teilen</translation>
    </message>
    <message>
        <source>scale Tile Files down with tile_size (--tile-size), or use smaller cells</source>
        <translation>Kacheldateien mit tile_size (--tile-size) verkleinern oder kleinere Zellen verwenden</translation>
    </message>
    <message>
        <source>cannot write the file: %1</source>
        <translation>die Datei kann nicht geschrieben werden: %1</translation>
    </message>
    <message>
        <source>this is a folder, not a file</source>
        <translation>dies ist ein Ordner, keine Datei</translation>
    </message>
    <message>
        <source>the file does not exist</source>
        <translation>die Datei existiert nicht</translation>
    </message>
    <message>
        <source>cannot read the file: %1</source>
        <translation>die Datei kann nicht gelesen werden: %1</translation>
    </message>
    <message>
        <source>cannot make the folder %1</source>
        <translation>der Ordner %1 kann nicht angelegt werden</translation>
    </message>
    <message>
        <source>the target is one of the inputs</source>
        <translation>das Ziel ist eine der Eingabedateien</translation>
    </message>
    <message>
        <source>choose another target</source>
        <translation>ein anderes Ziel wählen</translation>
    </message>
    <message>
        <source>the key &quot;%1&quot; appears twice</source>
        <translation>der Schlüssel „%1“ kommt zweimal vor</translation>
    </message>
    <message>
        <source>this is not valid JSON: %1</source>
        <translation>dies ist kein gültiges JSON: %1</translation>
    </message>
    <message>
        <source>a size of %1x%2 is past the limit of 65,536 a side and 268,435,456 pixels</source>
        <translation>die Größe %1x%2 überschreitet das Limit von 65.536 je Seite und 268.435.456 Pixeln</translation>
    </message>
    <message>
        <source>nesting is past the limit of %1 levels</source>
        <translation>die Verschachtelung überschreitet das Limit von %1 Ebenen</translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation>abgebrochen</translation>
    </message>
    <message>
        <source>did you mean &quot;%1&quot;?</source>
        <translation>war „%1“ gemeint?</translation>
    </message>
    <message>
        <source>save it as UTF-8</source>
        <translation>als UTF-8 speichern</translation>
    </message>
    <message>
        <source>the backdrop&apos;s size is %1x%2, but the point map&apos;s is %3x%4</source>
        <translation>die Kulisse ist %1x%2 groß, die Punktkarte aber %3x%4</translation>
    </message>
    <message>
        <source>a board file must be a JSON object</source>
        <translation>eine Spielbrettdatei muss ein JSON-Objekt sein</translation>
    </message>
    <message>
        <source>the board file has version %1, but this program reads only up to version %2</source>
        <translation>die Spielbrettdatei hat Version %1, dieses Programm liest aber nur bis Version %2</translation>
    </message>
    <message>
        <source>update Tilewright</source>
        <translation>Tilewright aktualisieren</translation>
    </message>
    <message>
        <source>expected a path</source>
        <translation>Pfad erwartet</translation>
    </message>
    <message>
        <source>unknown key &quot;%1&quot;</source>
        <translation>unbekannter Schlüssel „%1“</translation>
    </message>
    <message>
        <source>expected a list</source>
        <translation>Liste erwartet</translation>
    </message>
    <message>
        <source>expected a width and a height from 1 to the limit of 65,536</source>
        <translation>Breite und Höhe von 1 bis zum Limit von 65.536 erwartet</translation>
    </message>
    <message>
        <source>expected one of: %1</source>
        <translation>einer dieser Werte erwartet: %1</translation>
    </message>
    <message>
        <source>expected NAME=SOURCE, where a source is r, g, b, a, a digit such as r100, r10 or r1, or a%</source>
        <translation>NAME=QUELLE erwartet; eine Quelle ist r, g, b, a, eine Ziffer wie r100, r10 oder r1, oder a%</translation>
    </message>
    <message>
        <source>x and y are the position, and cannot be fields</source>
        <translation>x und y sind die Position und können keine Attribute sein</translation>
    </message>
    <message>
        <source>the field &quot;%1&quot; is given twice</source>
        <translation>das Attribut „%1“ ist zweimal angegeben</translation>
    </message>
    <message>
        <source>there are more fields than the limit of %1</source>
        <translation>die Zahl der Attribute überschreitet das Limit von %1</translation>
    </message>
    <message>
        <source>expected auto, or a whole number from 0 to 255</source>
        <translation>auto oder eine ganze Zahl von 0 bis 255 erwartet</translation>
    </message>
    <message>
        <source>expected a list of types</source>
        <translation>Liste von Typen erwartet</translation>
    </message>
    <message>
        <source>expected a colour as rrggbb or rrggbbaa</source>
        <translation>Farbe als rrggbb oder rrggbbaa erwartet</translation>
    </message>
    <message>
        <source>expected x and y as whole numbers, within the limit of 1,000,000</source>
        <translation>x und y als ganze Zahlen innerhalb des Limits von 1.000.000 erwartet</translation>
    </message>
    <message>
        <source>expected true or false</source>
        <translation>true oder false erwartet</translation>
    </message>
    <message>
        <source>the square at %1 is far smaller than the rest, so probably a speck</source>
        <translation>das Feld bei %1 ist viel kleiner als die übrigen, also wohl ein Fleck</translation>
    </message>
    <message>
        <source>delete it, or raise the smallest area</source>
        <translation>das Feld löschen oder die Mindestfläche erhöhen</translation>
    </message>
    <message>
        <source>the hop from %1 to %2 is far longer than the rest</source>
        <translation>der Schritt von %1 nach %2 ist viel länger als die übrigen</translation>
    </message>
    <message>
        <source>look for a missing marker, or correct the order</source>
        <translation>nach einem fehlenden Marker suchen oder die Reihenfolge korrigieren</translation>
    </message>
    <message>
        <source>the route crosses itself: the hop from %1 crosses the one from %2</source>
        <translation>die Route kreuzt sich: der Schritt ab %1 schneidet den ab %2</translation>
    </message>
    <message>
        <source>correct the order</source>
        <translation>die Reihenfolge korrigieren</translation>
    </message>
    <message>
        <source>the square at %1 has no order number</source>
        <translation>das Feld bei %1 hat keine Ordnungsnummer</translation>
    </message>
    <message>
        <source>add a field such as order=a, or choose another route</source>
        <translation>ein Attribut wie order=a hinzufügen oder eine andere Route wählen</translation>
    </message>
    <message>
        <source>the order number %1 is repeated, at %2 and %3</source>
        <translation>die Ordnungsnummer %1 kommt mehrfach vor, bei %2 und %3</translation>
    </message>
    <message>
        <source>the file changed while it was being read</source>
        <translation>die Datei wurde während des Lesens geändert</translation>
    </message>
    <message>
        <source>the corner (0, 0) is %1, but %2 covers most of the image and is taken as the background</source>
        <translation>die Ecke (0, 0) ist %1, aber %2 bedeckt den Großteil des Bildes und gilt als Hintergrund</translation>
    </message>
    <message>
        <source>set the background to say which is meant</source>
        <translation>den Hintergrund ausdrücklich festlegen</translation>
    </message>
    <message>
        <source>the board is past the limit of 100,000 squares</source>
        <translation>das Spielbrett überschreitet das Limit von 100.000 Feldern</translation>
    </message>
    <message>
        <source>check the background, the tolerance and the smallest area</source>
        <translation>Hintergrund, Toleranz und Mindestfläche prüfen</translation>
    </message>
    <message>
        <source>the order number %1 does not fit in %2</source>
        <translation>die Ordnungsnummer %1 passt nicht in %2</translation>
    </message>
    <message>
        <source>give the order field a whole channel</source>
        <translation>dem Attribut order einen ganzen Kanal geben</translation>
    </message>
    <message>
        <source>the square at %1 touches another, lies outside the image or has the background&apos;s colour</source>
        <translation>das Feld bei %1 berührt ein anderes, liegt außerhalb des Bildes oder hat die Hintergrundfarbe</translation>
    </message>
    <message>
        <source>move or retype it</source>
        <translation>das Feld verschieben oder seinen Typ ändern</translation>
    </message>
    <message>
        <source>the correction at %1 has no marker near it</source>
        <translation>in der Nähe der Korrektur bei %1 liegt kein Marker</translation>
    </message>
    <message>
        <source>markers of about %1, such as the one at %2, are read as %3, the nearest colour in the legend</source>
        <translation>Marker mit einer Farbe um %1, etwa der bei %2, werden als %3 gelesen, die nächste Farbe der Legende</translation>
    </message>
    <message>
        <source>add their colour to the legend</source>
        <translation>ihre Farbe zur Legende hinzufügen</translation>
    </message>
    <message>
        <source>the order names %1, which has no square near it</source>
        <translation>die Reihenfolge nennt %1, doch dort liegt kein Feld in der Nähe</translation>
    </message>
    <message>
        <source>the square at %1 is both %2 and %3, so two markers probably touch</source>
        <translation>das Feld bei %1 ist sowohl %2 als auch %3, also berühren sich wohl zwei Marker</translation>
    </message>
    <message numerus="yes">
        <source>the legend has no entry for %1, the colour of %n square(s), first at %2</source>
        <translation>
            <numerusform>die Legende hat keinen Eintrag für %1, die Farbe von %n Feld, bei %2</numerusform>
            <numerusform>die Legende hat keinen Eintrag für %1, die Farbe von %n Feldern, zuerst bei %2</numerusform>
        </translation>
    </message>
    <message>
        <source>there are no markers on the background %1</source>
        <translation>auf dem Hintergrund %1 gibt es keine Marker</translation>
    </message>
    <message>
        <source>the board has no squares</source>
        <translation>das Spielbrett hat keine Felder</translation>
    </message>
    <message numerus="yes">
        <source>%n more problem(s) of the same kind</source>
        <translation>
            <numerusform>%n weiteres Problem derselben Art</numerusform>
            <numerusform>%n weitere Probleme derselben Art</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 also gives the frame &quot;%2&quot;</source>
        <translation>%1 ergibt ebenfalls den Frame „%2“</translation>
    </message>
    <message>
        <source>name a folder that holds both instead</source>
        <translation>stattdessen einen Ordner angeben, der beide enthält</translation>
    </message>
    <message>
        <source>the tile needs a sheet of %1 pixels, but the atlas size is %2</source>
        <translation>die Kachel braucht ein Spritesheet von %1 Pixeln, die Atlasgröße ist aber %2</translation>
    </message>
    <message>
        <source>use a larger atlas size, or resize the tiles</source>
        <translation>einen größeren Atlas verwenden oder die Kacheln verkleinern</translation>
    </message>
    <message>
        <source>JSON</source>
        <translation>JSON</translation>
    </message>
    <message>
        <source>CSV</source>
        <translation>CSV</translation>
    </message>
    <message>
        <source>PNG Picture of the Art</source>
        <translation>PNG-Bild der Grafikansicht</translation>
    </message>
    <message>
        <source>Tiled JSON Map</source>
        <translation>Tiled-Karte (JSON)</translation>
    </message>
    <message>
        <source>Tiled XML Map</source>
        <translation>Tiled-Karte (XML)</translation>
    </message>
    <message>
        <source>LDtk Project</source>
        <translation>LDtk-Projekt</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of the formats: %2</source>
        <translation>„%1“ ist keines der Formate: %2</translation>
    </message>
    <message>
        <source>the cell is %1x%2 pixels, and Tiled may round the odd sides of a hex down</source>
        <translation>die Zelle hat %1x%2 Pixel, und Tiled rundet ungerade Seiten eines Hexfelds unter Umständen ab</translation>
    </message>
    <message>
        <source>set an even &quot;cell&quot; in the legend</source>
        <translation>in der Legende gerade Werte für &quot;cell&quot; setzen</translation>
    </message>
    <message>
        <source>a palette in this format cannot have transparent colours</source>
        <translation>eine Palette in diesem Format kann keine transparenten Farben haben</translation>
    </message>
    <message>
        <source>the image is an animation or has several pages; only its first frame is read</source>
        <translation>das Bild ist eine Animation oder hat mehrere Seiten; nur das erste Einzelbild wird gelesen</translation>
    </message>
    <message>
        <source>a pixel&apos;s index is outside the palette</source>
        <translation>der Index eines Pixels liegt außerhalb der Palette</translation>
    </message>
    <message>
        <source>it has no pixels</source>
        <translation>es hat keine Pixel</translation>
    </message>
    <message>
        <source>the image is truncated: the file ends too early</source>
        <translation>das Bild ist unvollständig: die Datei endet zu früh</translation>
    </message>
    <message>
        <source>export or copy it again</source>
        <translation>erneut exportieren oder kopieren</translation>
    </message>
    <message>
        <source>the image is damaged: %1</source>
        <translation>das Bild ist beschädigt: %1</translation>
    </message>
    <message>
        <source>its header is not valid</source>
        <translation>sein Header ist ungültig</translation>
    </message>
    <message>
        <source>its pixel data cannot be decoded</source>
        <translation>seine Pixeldaten lassen sich nicht dekodieren</translation>
    </message>
    <message>
        <source>this variant of the image format is not supported</source>
        <translation>diese Variante des Bildformats wird nicht unterstützt</translation>
    </message>
    <message>
        <source>save it as PNG</source>
        <translation>als PNG speichern</translation>
    </message>
    <message>
        <source>the image cannot be encoded in this format</source>
        <translation>das Bild lässt sich in diesem Format nicht kodieren</translation>
    </message>
    <message>
        <source>a GIF needs a palette of at most 256 colours</source>
        <translation>ein GIF braucht eine Palette mit höchstens 256 Farben</translation>
    </message>
    <message>
        <source>a GIF can have only one transparent colour, and no half-transparent ones</source>
        <translation>ein GIF kann nur eine transparente Farbe haben und keine halbtransparenten</translation>
    </message>
    <message>
        <source>a required chunk is missing</source>
        <translation>ein erforderlicher Chunk fehlt</translation>
    </message>
    <message>
        <source>a checksum is wrong</source>
        <translation>eine Prüfsumme ist falsch</translation>
    </message>
    <message>
        <source>WebP cannot store a palette</source>
        <translation>WebP kann keine Palette speichern</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>die Datei ist leer</translation>
    </message>
    <message>
        <source>an image needs at least one pixel</source>
        <translation>ein Bild braucht mindestens ein Pixel</translation>
    </message>
    <message>
        <source>a palette holds at most 256 colours</source>
        <translation>eine Palette fasst höchstens 256 Farben</translation>
    </message>
    <message>
        <source>JPEG cannot store colours exactly</source>
        <translation>JPEG kann Farben nicht exakt speichern</translation>
    </message>
    <message>
        <source>a palette holds only opaque colours, so these are left out: %1</source>
        <translation>eine Palette enthält nur deckende Farben, daher entfallen diese: %1</translation>
    </message>
    <message>
        <source>there is no legend.json or config.php for this image</source>
        <translation>für dieses Bild gibt es weder legend.json noch config.php</translation>
    </message>
    <message>
        <source>name a legend with -c, or make one with &quot;tilewright-cli legend&quot;</source>
        <translation>mit -c eine Legende angeben oder mit „tilewright-cli legend“ eine erstellen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a whole number from %2 to %3</source>
        <translation>&quot;%1&quot; muss eine ganze Zahl von %2 bis %3 sein</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be text in quotes</source>
        <translation>&quot;%1&quot; muss Text in Anführungszeichen sein</translation>
    </message>
    <message>
        <source>&quot;frame&quot; must be [x, y, width, height] in whole pixels</source>
        <translation>&quot;frame&quot; muss [x, y, Breite, Höhe] in ganzen Pixeln sein</translation>
    </message>
    <message>
        <source>&quot;object&quot; must hold named fields, such as a &quot;type&quot;</source>
        <translation>&quot;object&quot; muss benannte Attribute enthalten, etwa &quot;type&quot;</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be true or false</source>
        <translation>&quot;%1&quot; muss true oder false sein</translation>
    </message>
    <message>
        <source>this legend has version %1, and this Tilewright reads up to version %2</source>
        <translation>diese Legende hat Version %1, dieses Tilewright liest aber nur bis Version %2</translation>
    </message>
    <message>
        <source>the entry for %1 must hold named fields, such as a &quot;value&quot;</source>
        <translation>der Eintrag für %1 muss benannte Attribute enthalten, etwa &quot;value&quot;</translation>
    </message>
    <message>
        <source>this is not a legend: it has no &quot;colors&quot; table</source>
        <translation>dies ist keine Legende: die Tabelle &quot;colors&quot; fehlt</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a colour key</source>
        <translation>„%1“ ist kein Farbschlüssel</translation>
    </message>
    <message>
        <source>use rrggbb, rrggbbaa, a palette index or &quot;transparent&quot;</source>
        <translation>rrggbb, rrggbbaa, einen Palettenindex oder „transparent“ verwenden</translation>
    </message>
    <message>
        <source>the colour %1 has two entries</source>
        <translation>die Farbe %1 hat zwei Einträge</translation>
    </message>
    <message>
        <source>the later one is used</source>
        <translation>der spätere wird verwendet</translation>
    </message>
    <message>
        <source>img2level has no &quot;%1&quot; setting, so it is left out</source>
        <translation>img2level kennt die Einstellung &quot;%1&quot; nicht, daher entfällt sie</translation>
    </message>
    <message>
        <source>img2level has no key like %1, so it is left out</source>
        <translation>img2level kennt keinen Schlüssel wie %1, daher entfällt er</translation>
    </message>
    <message>
        <source>img2level cannot tell %1 from the next alpha value</source>
        <translation>img2level kann %1 nicht vom benachbarten Alphawert unterscheiden</translation>
    </message>
    <message>
        <source>img2level cannot keep these fields of %1: %2</source>
        <translation>img2level kann diese Attribute von %1 nicht übernehmen: %2</translation>
    </message>
    <message>
        <source>this is not a legend: it neither sets $config nor returns an array</source>
        <translation>dies ist keine Legende: die Datei setzt weder $config, noch gibt sie ein Array zurück</translation>
    </message>
    <message>
        <source>the file ends too early</source>
        <translation>die Datei endet zu früh</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not understood here</source>
        <translation>„%1“ wird hier nicht verstanden</translation>
    </message>
    <message>
        <source>PHP is read as data and never run, so use only arrays, plain values and variables</source>
        <translation>PHP wird als Daten gelesen und nie ausgeführt; daher nur Arrays, einfache Werte und Variablen verwenden</translation>
    </message>
    <message>
        <source>expected &quot;%1&quot;</source>
        <translation>„%1“ erwartet</translation>
    </message>
    <message>
        <source>this sets an item of something that is not an array</source>
        <translation>hier wird ein Element von etwas gesetzt, das kein Array ist</translation>
    </message>
    <message>
        <source>an array key must be text in quotes or a whole number</source>
        <translation>ein Array-Schlüssel muss Text in Anführungszeichen oder eine ganze Zahl sein</translation>
    </message>
    <message>
        <source>the escapes in this string do not spell UTF-8 text</source>
        <translation>die Escape-Sequenzen dieser Zeichenkette ergeben keinen UTF-8-Text</translation>
    </message>
    <message>
        <source>put a colour in quotes</source>
        <translation>Farben in Anführungszeichen setzen</translation>
    </message>
    <message>
        <source>$%1 is read before it is set</source>
        <translation>$%1 wird vor der Zuweisung gelesen</translation>
    </message>
    <message>
        <source>the variables expand past the limit of %1 MiB</source>
        <translation>die Variablen wachsen über das Limit von %1 MiB hinaus</translation>
    </message>
    <message>
        <source>there is text outside the PHP tags</source>
        <translation>außerhalb der PHP-Tags steht Text</translation>
    </message>
    <message>
        <source>start the code with &lt;?php</source>
        <translation>den Code mit &lt;?php beginnen</translation>
    </message>
    <message>
        <source>this comment is never closed</source>
        <translation>dieser Kommentar wird nie geschlossen</translation>
    </message>
    <message>
        <source>this Unicode escape names no character</source>
        <translation>diese Unicode-Escape-Sequenz bezeichnet kein Zeichen</translation>
    </message>
    <message>
        <source>a variable inside a string is not understood</source>
        <translation>eine Variable in einer Zeichenkette wird nicht unterstützt</translation>
    </message>
    <message>
        <source>use single quotes to keep the $ as text</source>
        <translation>einfache Anführungszeichen verwenden, damit das $ Text bleibt</translation>
    </message>
    <message>
        <source>this string is never closed</source>
        <translation>diese Zeichenkette wird nie geschlossen</translation>
    </message>
    <message>
        <source>a scale of %1 does not divide the image&apos;s size, %2x%3</source>
        <translation>die Bildgröße %2x%3 ist nicht durch den Maßstab %1 teilbar</translation>
    </message>
    <message>
        <source>the levels are in byte order, so %1 comes before %2</source>
        <translation>die Level sind nach Bytes sortiert, daher kommt %1 vor %2</translation>
    </message>
    <message>
        <source>use --sort natural to order numbers by value, or --sort name to keep this</source>
        <translation>--sort natural ordnet Zahlen nach ihrem Wert, --sort name behält diese Reihenfolge bei</translation>
    </message>
    <message>
        <source>these are included, though img2level would skip them: %1</source>
        <translation>diese Dateien sind enthalten, obwohl img2level sie überspringen würde: %1</translation>
    </message>
    <message>
        <source>move them away, or use --sort name to keep them</source>
        <translation>die Dateien verschieben oder mit --sort name beibehalten</translation>
    </message>
    <message>
        <source>this is a folder</source>
        <translation>dies ist ein Ordner</translation>
    </message>
    <message>
        <source>convert a folder with -d</source>
        <translation>Ordner mit -d umwandeln</translation>
    </message>
    <message>
        <source>there is no such folder, or it cannot be read</source>
        <translation>der Ordner existiert nicht oder kann nicht gelesen werden</translation>
    </message>
    <message>
        <source>there are no images in this folder</source>
        <translation>in diesem Ordner gibt es keine Bilder</translation>
    </message>
    <message>
        <source>rename one of them</source>
        <translation>eine der beiden umbenennen</translation>
    </message>
    <message numerus="yes">
        <source>unknown colour %1 in %n cell(s), first at (%2, %3)</source>
        <translation>
            <numerusform>unbekannte Farbe %1 in %n Zelle, bei (%2, %3)</numerusform>
            <numerusform>unbekannte Farbe %1 in %n Zellen, zuerst bei (%2, %3)</numerusform>
        </translation>
    </message>
    <message>
        <source>the nearest entry is %1</source>
        <translation>der ähnlichste Eintrag ist %1</translation>
    </message>
    <message numerus="yes">
        <source>%n more unknown colour(s); cells affected: %1</source>
        <translation>
            <numerusform>%n weitere unbekannte Farbe; betroffene Zellen: %1</numerusform>
            <numerusform>%n weitere unbekannte Farben; betroffene Zellen: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>this image&apos;s lossy compression has shifted its colours</source>
        <translation>die verlustbehaftete Kompression dieses Bildes hat seine Farben verschoben</translation>
    </message>
    <message>
        <source>try --tolerance, or save the level as PNG</source>
        <translation>--tolerance versuchen oder das Level als PNG speichern</translation>
    </message>
    <message numerus="yes">
        <source>%1 is in %n cell(s), below its minimum of %2</source>
        <translation>
            <numerusform>%1 kommt in %n Zelle vor, weniger als das Minimum von %2</numerusform>
            <numerusform>%1 kommt in %n Zellen vor, weniger als das Minimum von %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is in %n cell(s), above its maximum of %2</source>
        <translation>
            <numerusform>%1 kommt in %n Zelle vor, mehr als das Maximum von %2</numerusform>
            <numerusform>%1 kommt in %n Zellen vor, mehr als das Maximum von %2</numerusform>
        </translation>
    </message>
    <message>
        <source>this is an array, not one level</source>
        <translation>dies ist ein Array, kein einzelnes Level</translation>
    </message>
    <message>
        <source>import one level at a time</source>
        <translation>Level einzeln importieren</translation>
    </message>
    <message>
        <source>this is not a level: it has no &quot;data&quot; rows</source>
        <translation>dies ist kein Level: die Zeilen in &quot;data&quot; fehlen</translation>
    </message>
    <message>
        <source>row %1 must be an array of cells, as long as the first row</source>
        <translation>die Zeile %1 muss ein Array von Zellen sein, so lang wie die erste Zeile</translation>
    </message>
    <message>
        <source>&quot;objects&quot; must be an array</source>
        <translation>&quot;objects&quot; muss ein Array sein</translation>
    </message>
    <message>
        <source>an object needs whole numbers for &quot;x&quot; and &quot;y&quot;</source>
        <translation>ein Objekt braucht ganze Zahlen für &quot;x&quot; und &quot;y&quot;</translation>
    </message>
    <message>
        <source>the object at (%1, %2) is outside the level</source>
        <translation>das Objekt bei (%1, %2) liegt außerhalb des Levels</translation>
    </message>
    <message>
        <source>no colour fits the cell at (%1, %2), which has two objects</source>
        <translation>keine Farbe passt zur Zelle bei (%1, %2), die zwei Objekte hat</translation>
    </message>
    <message>
        <source>no colour fits the cell at (%1, %2), with the value %3 and the object %4</source>
        <translation>keine Farbe passt zur Zelle bei (%1, %2) mit dem Wert %3 und dem Objekt %4</translation>
    </message>
    <message>
        <source>no colour fits the cell at (%1, %2), with the value %3</source>
        <translation>keine Farbe passt zur Zelle bei (%1, %2) mit dem Wert %3</translation>
    </message>
    <message>
        <source>add an entry for it to the legend</source>
        <translation>der Legende einen Eintrag dafür hinzufügen</translation>
    </message>
    <message>
        <source>the configuration file is neither in the working folder nor beside the program</source>
        <translation>die Konfigurationsdatei liegt weder im Arbeitsordner noch neben dem Programm</translation>
    </message>
    <message>
        <source>put it there, name it with --config, or give a script and --data</source>
        <translation>dort ablegen, mit --config angeben oder ein Skript und --data nennen</translation>
    </message>
    <message>
        <source>write &quot;User Data Folder: path\to\the\folder&quot;</source>
        <translation>&quot;User Data Folder: Pfad\zum\Ordner&quot; schreiben</translation>
    </message>
    <message>
        <source>the file names no User Data Folder</source>
        <translation>die Datei nennt keinen Benutzerdatenordner</translation>
    </message>
    <message>
        <source>could not find the User Data Folder at %1</source>
        <translation>der Benutzerdatenordner wurde unter %1 nicht gefunden</translation>
    </message>
    <message>
        <source>the file names no script</source>
        <translation>die Datei nennt kein Skript</translation>
    </message>
    <message>
        <source>write &quot;Run Scripts: export.script.txt&quot;</source>
        <translation>&quot;Run Scripts: export.script.txt&quot; schreiben</translation>
    </message>
    <message>
        <source>unknown script type &quot;%1&quot;</source>
        <translation>unbekannter Skripttyp „%1“</translation>
    </message>
    <message>
        <source>write &quot;set_type = tile script&quot; or &quot;set_type = operational script&quot;</source>
        <translation>&quot;set_type = tile script&quot; oder &quot;set_type = operational script&quot; schreiben</translation>
    </message>
    <message>
        <source>gather takes two folders, each between quotation marks</source>
        <translation>gather erwartet zwei Ordner, jeweils in Anführungszeichen</translation>
    </message>
    <message>
        <source>the script&apos;s name is empty</source>
        <translation>der Name des Skripts ist leer</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a path, not a script&apos;s name</source>
        <translation>„%1“ ist ein Pfad, kein Skriptname</translation>
    </message>
    <message>
        <source>give only the name of a script in the Scripts folder</source>
        <translation>nur den Namen eines Skripts im Ordner Scripts angeben</translation>
    </message>
    <message>
        <source>unknown command &quot;%1&quot;</source>
        <translation>unbekannter Befehl „%1“</translation>
    </message>
    <message>
        <source>a line reads &quot;command&quot; or &quot;command = argument&quot;</source>
        <translation>eine Zeile lautet „Befehl“ oder „Befehl = Argument“</translation>
    </message>
    <message>
        <source>for example: %1 = %2</source>
        <translation>zum Beispiel: %1 = %2</translation>
    </message>
    <message>
        <source>%1 takes no argument</source>
        <translation>%1 nimmt kein Argument an</translation>
    </message>
    <message>
        <source>expected &quot;=&quot; and an argument after %1</source>
        <translation>nach %1 werden „=“ und ein Argument erwartet</translation>
    </message>
    <message>
        <source>%1 cannot be used in a tile script</source>
        <translation>%1 ist in einem Kachelskript nicht erlaubt</translation>
    </message>
    <message>
        <source>move it to a script that starts with &quot;set_type = operational script&quot;</source>
        <translation>in ein Skript verschieben, das mit &quot;set_type = operational script&quot; beginnt</translation>
    </message>
    <message>
        <source>%1 cannot be used in an operational script</source>
        <translation>%1 ist in einem Ablaufskript nicht erlaubt</translation>
    </message>
    <message>
        <source>move it to a script that starts with &quot;set_type = tile script&quot;</source>
        <translation>in ein Skript verschieben, das mit &quot;set_type = tile script&quot; beginnt</translation>
    </message>
    <message>
        <source>the script has a second set_type</source>
        <translation>das Skript hat ein zweites set_type</translation>
    </message>
    <message>
        <source>remove this line</source>
        <translation>diese Zeile entfernen</translation>
    </message>
    <message>
        <source>set_type must come before every other command</source>
        <translation>set_type muss vor allen anderen Befehlen stehen</translation>
    </message>
    <message>
        <source>the script has no set_type, so it is skipped</source>
        <translation>das Skript hat kein set_type und wird daher übersprungen</translation>
    </message>
    <message>
        <source>start it with &quot;set_type = tile script&quot; or &quot;set_type = operational script&quot;</source>
        <translation>mit &quot;set_type = tile script&quot; oder &quot;set_type = operational script&quot; beginnen</translation>
    </message>
    <message>
        <source>could not find a script at %1</source>
        <translation>unter %1 wurde kein Skript gefunden</translation>
    </message>
    <message>
        <source>scripts are in the Scripts folder and end in .script.txt</source>
        <translation>Skripte liegen im Ordner Scripts und enden auf .script.txt</translation>
    </message>
    <message>
        <source>the script and those it calls are past the limit of 1,000,000 commands</source>
        <translation>das Skript überschreitet samt den aufgerufenen Skripten das Limit von 1.000.000 Befehlen</translation>
    </message>
    <message>
        <source>could not find the User Data Folder</source>
        <translation>der Benutzerdatenordner wurde nicht gefunden</translation>
    </message>
    <message>
        <source>keep the script in that folder&apos;s Scripts folder</source>
        <translation>das Skript in dessen Unterordner Scripts ablegen</translation>
    </message>
    <message>
        <source>the scripts call each other in a cycle: %1</source>
        <translation>die Skripte rufen einander im Kreis auf: %1</translation>
    </message>
    <message>
        <source>a tile script cannot execute the operational script %1</source>
        <translation>ein Kachelskript kann das Ablaufskript %1 nicht ausführen</translation>
    </message>
    <message>
        <source>could not find the folder &quot;%1&quot; in %2</source>
        <translation>der Ordner „%1“ wurde in %2 nicht gefunden</translation>
    </message>
    <message>
        <source>gather&apos;s first folder is relative to Tiles</source>
        <translation>der erste Ordner von gather ist relativ zu Tiles</translation>
    </message>
    <message>
        <source>Running %1</source>
        <translation>%1 wird ausgeführt</translation>
    </message>
    <message>
        <source>Skipping %1</source>
        <translation>%1 wird übersprungen</translation>
    </message>
    <message>
        <source>would copy %1 to %2</source>
        <translation>würde %1 nach %2 kopieren</translation>
    </message>
    <message>
        <source>copied %1 to %2</source>
        <translation>%1 nach %2 kopiert</translation>
    </message>
    <message>
        <source>the Workbench holds no Tile Files</source>
        <translation>die Workbench enthält keine Kacheldateien</translation>
    </message>
    <message>
        <source>copy some there, or fetch them with gather</source>
        <translation>Kacheln dorthin kopieren oder mit gather holen</translation>
    </message>
    <message>
        <source>would save %1</source>
        <translation>würde %1 speichern</translation>
    </message>
    <message>
        <source>saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>would build %1</source>
        <translation>würde %1 erzeugen</translation>
    </message>
    <message>
        <source>built %1</source>
        <translation>%1 erzeugt</translation>
    </message>
    <message>
        <source>the identifier is empty</source>
        <translation>der Bezeichner ist leer</translation>
    </message>
    <message>
        <source>%1 is more than one part of an identifier</source>
        <translation>%1 ist mehr als ein Teil eines Bezeichners</translation>
    </message>
    <message>
        <source>cannot read the identifier %1</source>
        <translation>der Bezeichner %1 kann nicht gelesen werden</translation>
    </message>
    <message>
        <source>write &quot;Pack\Group\Name&quot;, pack:&quot;...&quot;, group:&quot;...&quot; or name:&quot;...&quot;</source>
        <translation>&quot;Paket\Gruppe\Name&quot;, pack:&quot;...&quot;, group:&quot;...&quot; oder name:&quot;...&quot; schreiben</translation>
    </message>
    <message>
        <source>%1 (stopped at %2)</source>
        <translation>%1 (angehalten bei %2)</translation>
    </message>
    <message>
        <source>could not find any art to resample &quot;%1&quot; from in %2</source>
        <translation>in %2 wurde keine Grafik gefunden, aus der „%1“ neu gezogen werden kann</translation>
    </message>
    <message>
        <source>a link leads out of the Workbench, and scripts write only inside it</source>
        <translation>eine Verknüpfung führt aus der Workbench hinaus, und Skripte schreiben nur innerhalb</translation>
    </message>
    <message>
        <source>replace the link with a copy</source>
        <translation>die Verknüpfung durch eine Kopie ersetzen</translation>
    </message>
    <message>
        <source>write &quot;bottom-offset: 30&quot;</source>
        <translation>&quot;bottom-offset: 30&quot; schreiben</translation>
    </message>
    <message>
        <source>leave out &quot;.png&quot;</source>
        <translation>„.png“ weglassen</translation>
    </message>
    <message>
        <source>an identifier reads &quot;Pack\Group\Name&quot;</source>
        <translation>ein Bezeichner lautet &quot;Paket\Gruppe\Name&quot;</translation>
    </message>
    <message>
        <source>could not find &quot;%1&quot;, as there is no User Data Folder</source>
        <translation>„%1“ wurde nicht gefunden, da es keinen Benutzerdatenordner gibt</translation>
    </message>
    <message>
        <source>keep the tile below the folder that holds Elements or Grounds, or give --data</source>
        <translation>die Kachel unterhalb des Ordners mit Elements oder Grounds ablegen oder --data angeben</translation>
    </message>
    <message>
        <source>could not find &quot;%1&quot; at %2</source>
        <translation>„%1“ wurde unter %2 nicht gefunden</translation>
    </message>
    <message>
        <source>could not read &quot;%1&quot; at %2</source>
        <translation>„%1“ konnte unter %2 nicht gelesen werden</translation>
    </message>
    <message>
        <source>name the folder that holds Elements, Grounds and Scripts</source>
        <translation>den Ordner angeben, der Elements, Grounds und Scripts enthält</translation>
    </message>
    <message>
        <source>&quot;%1&quot; leads outside its folder</source>
        <translation>„%1“ führt aus seinem Ordner hinaus</translation>
    </message>
    <message>
        <source>write it without &quot;..&quot;, a drive or a leading slash</source>
        <translation>ohne „..“, Laufwerk und führenden Schrägstrich schreiben</translation>
    </message>
    <message>
        <source>there is a stray quotation mark in %1</source>
        <translation>in %1 steht ein überzähliges Anführungszeichen</translation>
    </message>
    <message>
        <source>the folder holds no Tile Files (*.tile.txt)</source>
        <translation>der Ordner enthält keine Kacheldateien (*.tile.txt)</translation>
    </message>
    <message>
        <source>%1 is already the target of %2</source>
        <translation>%1 ist bereits das Ziel von %2</translation>
    </message>
    <message>
        <source>export them to different folders</source>
        <translation>in verschiedene Ordner exportieren</translation>
    </message>
    <message>
        <source>the tile has no canvas size</source>
        <translation>die Kachel hat keine Leinwandgröße</translation>
    </message>
    <message>
        <source>add a line such as &quot;size: (840, 840)&quot; under &quot;# CANVAS&quot;</source>
        <translation>unter &quot;# CANVAS&quot; eine Zeile wie &quot;size: (840, 840)&quot; einfügen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is given twice, and the last one counts</source>
        <translation>„%1“ ist zweimal angegeben, die letzte Angabe gilt</translation>
    </message>
    <message>
        <source>unknown section &quot;%1&quot;, whose lines have no effect</source>
        <translation>unbekannter Abschnitt „%1“, dessen Zeilen keine Wirkung haben</translation>
    </message>
    <message>
        <source>a comment starts with //</source>
        <translation>ein Kommentar beginnt mit //</translation>
    </message>
    <message>
        <source>expected a colon after &quot;%1&quot;</source>
        <translation>nach „%1“ wird ein Doppelpunkt erwartet</translation>
    </message>
    <message>
        <source>this element is not drawn</source>
        <translation>dieses Element wird nicht gezeichnet</translation>
    </message>
    <message>
        <source>move it under &quot;# ELEMENTS&quot;</source>
        <translation>unter &quot;# ELEMENTS&quot; verschieben</translation>
    </message>
    <message>
        <source>expected a property such as layer:main, not &quot;%1&quot;</source>
        <translation>eine Eigenschaft wie layer:main erwartet, nicht „%1“</translation>
    </message>
    <message>
        <source>the element has no id</source>
        <translation>das Element hat keine id</translation>
    </message>
    <message>
        <source>add id:&quot;Pack\Group\Name&quot;</source>
        <translation>id:&quot;Paket\Gruppe\Name&quot; hinzufügen</translation>
    </message>
    <message>
        <source>expected the layer ground, main or air, not &quot;%1&quot;</source>
        <translation>die Ebene ground, main oder air erwartet, nicht „%1“</translation>
    </message>
    <message>
        <source>expected two whole numbers such as (12, 34), not &quot;%1&quot;</source>
        <translation>zwei ganze Zahlen wie (12, 34) erwartet, nicht „%1“</translation>
    </message>
    <message>
        <source>expected a whole number, not &quot;%1&quot;</source>
        <translation>ganze Zahl erwartet, nicht „%1“</translation>
    </message>
    <message>
        <source>%1 is past the limit of 1,000,000 either way</source>
        <translation>%1 überschreitet das Limit von ±1.000.000</translation>
    </message>
    <message>
        <source>expected a canvas size such as (840, 840), not &quot;%1&quot;</source>
        <translation>eine Leinwandgröße wie (840, 840) erwartet, nicht „%1“</translation>
    </message>
    <message>
        <source>invalid canvas size %1</source>
        <translation>ungültige Leinwandgröße %1</translation>
    </message>
    <message>
        <source>the width and the height must be greater than zero</source>
        <translation>Breite und Höhe müssen größer als null sein</translation>
    </message>
    <message>
        <source>expected true or false, not &quot;%1&quot;</source>
        <translation>true oder false erwartet, nicht „%1“</translation>
    </message>
    <message>
        <source>expected one text between quotation marks, not %1</source>
        <translation>genau ein Text in Anführungszeichen erwartet, nicht %1</translation>
    </message>
    <message>
        <source>Images and Tile Files</source>
        <translation>Bilder und Kacheldateien</translation>
    </message>
    <message>
        <source>Entry Art</source>
        <translation>Grafik des Eintrags</translation>
    </message>
    <message>
        <source>Choose Art File…</source>
        <translation>Grafikdatei wählen…</translation>
    </message>
    <message>
        <source>Choose Folder of Variations…</source>
        <translation>Ordner mit Varianten wählen…</translation>
    </message>
    <message>
        <source>Pick Frame…</source>
        <translation>Ausschnitt wählen…</translation>
    </message>
    <message>
        <source>Remove Art</source>
        <translation>Grafik entfernen</translation>
    </message>
    <message>
        <source>Set Art</source>
        <translation>Grafik festlegen</translation>
    </message>
    <message>
        <source>%1 looks like a sheet of several sprites.</source>
        <translation>%1 sieht aus wie ein Spritesheet mit mehreren Sprites.</translation>
    </message>
    <message>
        <source>Choose Art</source>
        <translation>Grafik wählen</translation>
    </message>
    <message>
        <source>Choose a Folder of Variations</source>
        <translation>Ordner mit Varianten wählen</translation>
    </message>
    <message>
        <source>Reading art</source>
        <translation>Grafiken werden gelesen</translation>
    </message>
    <message>
        <source>Pick Frame</source>
        <translation>Ausschnitt wählen</translation>
    </message>
    <message>
        <source>Art</source>
        <translation>Grafik</translation>
    </message>
    <message>
        <source>Drop on the entry</source>
        <translation>Auf Eintrag ziehen</translation>
    </message>
    <message>
        <source>Drop an image, a Tile File or a folder of variations on the entry in the legend</source>
        <translation>Ein Bild, eine Kacheldatei oder einen Ordner mit Varianten auf den Eintrag in der Legende ziehen</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Ausschnitt</translation>
    </message>
    <message>
        <source>%1x%2 at (%3, %4)</source>
        <translation>%1x%2 bei (%3, %4)</translation>
    </message>
    <message>
        <source>Use Whole Image</source>
        <translation>Ganzes Bild verwenden</translation>
    </message>
    <message>
        <source>Change Autotiling</source>
        <translation>Autotiling ändern</translation>
    </message>
    <message>
        <source>Autotile</source>
        <translation>Autotile</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ohne</translation>
    </message>
    <message>
        <source>Edges (4x4)</source>
        <translation>Kanten (4x4)</translation>
    </message>
    <message>
        <source>Blob (12x4)</source>
        <translation>Blob (12x4)</translation>
    </message>
    <message>
        <source>Read the art as a sheet, and give each cell the frame that joins its neighbours</source>
        <translation>Die Grafik als Spritesheet lesen und jeder Zelle den Ausschnitt geben, der an ihre Nachbarn anschließt</translation>
    </message>
    <message>
        <source>Change Grid</source>
        <translation>Raster ändern</translation>
    </message>
    <message>
        <source>Change Cell Size</source>
        <translation>Zellgröße ändern</translation>
    </message>
    <message>
        <source>Change Tile Size</source>
        <translation>Kachelgröße ändern</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Raster</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Quadratisch</translation>
    </message>
    <message>
        <source>Pointy hexes</source>
        <translation>Hex, spitz</translation>
    </message>
    <message>
        <source>Flat hexes</source>
        <translation>Hex, flach</translation>
    </message>
    <message>
        <source>Cell from art</source>
        <translation>Zelle wie Grafik</translation>
    </message>
    <message>
        <source>Make a cell as large as the first art, or as a Tile File&apos;s ground</source>
        <translation>Eine Zelle so groß machen wie die erste Grafik oder wie der Boden einer Kacheldatei</translation>
    </message>
    <message>
        <source>Cell size</source>
        <translation>Zellgröße</translation>
    </message>
    <message>
        <source>Tile size</source>
        <translation>Kachelgröße</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>Grid width</source>
        <translation>Rasterbreite</translation>
    </message>
    <message>
        <source>Grid height</source>
        <translation>Rasterhöhe</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Oben</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Sprite sheet</source>
        <translation>Spritesheet</translation>
    </message>
    <message>
        <source>Click a sprite, or drag across several boxes.</source>
        <translation>Auf ein Sprite klicken oder über mehrere Kästchen ziehen.</translation>
    </message>
    <message>
        <source>Pick a Frame</source>
        <translation>Ausschnitt wählen</translation>
    </message>
    <message>
        <source>Use Frame</source>
        <translation>Ausschnitt verwenden</translation>
    </message>
    <message>
        <source>Export Point Map</source>
        <translation>Punktkarte exportieren</translation>
    </message>
    <message>
        <source>PNG image</source>
        <translation>PNG-Bild</translation>
    </message>
    <message>
        <source>Exporting %1</source>
        <translation>%1 wird exportiert</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>%1 exportiert</translation>
    </message>
    <message>
        <source>Not exported. %1</source>
        <translation>Nicht exportiert. %1</translation>
    </message>
    <message>
        <source>Select &amp;Next Square</source>
        <translation>&amp;Nächstes Feld auswählen</translation>
    </message>
    <message>
        <source>Select Pre&amp;vious Square</source>
        <translation>&amp;Vorheriges Feld auswählen</translation>
    </message>
    <message>
        <source>&amp;Start Here</source>
        <translation>&amp;Hier starten</translation>
    </message>
    <message>
        <source>&amp;Reverse Route</source>
        <translation>&amp;Route umkehren</translation>
    </message>
    <message>
        <source>&amp;Off the Path</source>
        <translation>&amp;Abseits des Pfads</translation>
    </message>
    <message>
        <source>Re&amp;type as the Chosen Entry</source>
        <translation>&amp;Typ des gewählten Eintrags zuweisen</translation>
    </message>
    <message>
        <source>Move &amp;Earlier</source>
        <translation>&amp;Früher einreihen</translation>
    </message>
    <message>
        <source>Move &amp;Later</source>
        <translation>&amp;Später einreihen</translation>
    </message>
    <message>
        <source>Order Back and &amp;Forth</source>
        <translation>In Schlangenlinie &amp;ordnen</translation>
    </message>
    <message>
        <source>&amp;Unpin Order</source>
        <translation>Reihenfolge &amp;lösen</translation>
    </message>
    <message>
        <source>Use Po&amp;int Map…</source>
        <translation>&amp;Punktkarte verwenden…</translation>
    </message>
    <message>
        <source>Use &amp;Backdrop…</source>
        <translation>&amp;Kulisse verwenden…</translation>
    </message>
    <message>
        <source>Use Le&amp;gend…</source>
        <translation>Legende &amp;verwenden…</translation>
    </message>
    <message>
        <source>Use Legend</source>
        <translation>Legende verwenden</translation>
    </message>
    <message>
        <source>Export Point &amp;Map…</source>
        <translation>&amp;Punktkarte exportieren…</translation>
    </message>
    <message>
        <source>The work was cancelled, so the route shown is not final.</source>
        <translation>Die Berechnung wurde abgebrochen, die gezeigte Route ist daher nicht endgültig.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Change Legend</source>
        <translation>Legende wechseln</translation>
    </message>
    <message>
        <source>Reload %1</source>
        <translation>%1 neu laden</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Spielbrett</translation>
    </message>
    <message>
        <source>A board file&apos;s name must end in .board.json.</source>
        <translation>Der Name einer Spielbrettdatei muss auf .board.json enden.</translation>
    </message>
    <message>
        <source>&amp;Select and Move</source>
        <translation>&amp;Auswählen und verschieben</translation>
    </message>
    <message>
        <source>&amp;Place Squares</source>
        <translation>&amp;Felder setzen</translation>
    </message>
    <message>
        <source>Click in &amp;Order</source>
        <translation>&amp;Der Reihe nach anklicken</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>Legende</translation>
    </message>
    <message>
        <source>Squares</source>
        <translation>Felder</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>Eigenschaften</translation>
    </message>
    <message>
        <source>Square &amp;Art</source>
        <translation>&amp;Feldgrafiken</translation>
    </message>
    <message>
        <source>&amp;Play the Route</source>
        <translation>Ro&amp;ute abspielen</translation>
    </message>
    <message>
        <source>Opacity of the point map</source>
        <translation>Deckkraft der Punktkarte</translation>
    </message>
    <message>
        <source>Point map</source>
        <translation>Punktkarte</translation>
    </message>
    <message>
        <source>Board Settings</source>
        <translation>Spielbrett-Einstellungen</translation>
    </message>
    <message>
        <source>Read the squares from a point map, or place them yourself over a backdrop.</source>
        <translation>Lesen Sie die Felder aus einer Punktkarte ein, oder setzen Sie sie selbst auf eine Kulisse.</translation>
    </message>
    <message>
        <source>Use Point Map…</source>
        <translation>Punktkarte verwenden…</translation>
    </message>
    <message>
        <source>Use Backdrop…</source>
        <translation>Kulisse verwenden…</translation>
    </message>
    <message>
        <source>Open as Board</source>
        <translation>Als Spielbrett öffnen</translation>
    </message>
    <message>
        <source>&amp;Board</source>
        <translation>&amp;Spielbrett</translation>
    </message>
    <message>
        <source>Boards</source>
        <translation>Spielbretter</translation>
    </message>
    <message>
        <source>New &amp;Board</source>
        <translation>Neues Spiel&amp;brett</translation>
    </message>
    <message>
        <source>Open as Boar&amp;d…</source>
        <translation>Als Spielb&amp;rett öffnen…</translation>
    </message>
    <message>
        <source>Discard Stray Corrections</source>
        <translation>Verwaiste Korrekturen verwerfen</translation>
    </message>
    <message>
        <source>Add to Legend</source>
        <translation>Zur Legende hinzufügen</translation>
    </message>
    <message>
        <source>Delete the Square</source>
        <translation>Feld löschen</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>%1 ändern</translation>
    </message>
    <message>
        <source>Shortest path</source>
        <translation>Kürzester Pfad</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>Rundweg</translation>
    </message>
    <message>
        <source>Reading order</source>
        <translation>Lesereihenfolge</translation>
    </message>
    <message>
        <source>By order field</source>
        <translation>Nach Attribut order</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>Route</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>The route starts at the square nearest to this x, y</source>
        <translation>Die Route beginnt auf dem Feld, das diesem x, y am nächsten liegt</translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation>Umgekehrt</translation>
    </message>
    <message>
        <source>Off the path</source>
        <translation>Abseits</translation>
    </message>
    <message>
        <source>No types</source>
        <translation>Keine Typen</translation>
    </message>
    <message>
        <source>Types of square that lie beside the track, such as: house, shop</source>
        <translation>Feldtypen, die neben der Strecke liegen, zum Beispiel: house, shop</translation>
    </message>
    <message>
        <source>Smallest area</source>
        <translation>Mindestfläche</translation>
    </message>
    <message>
        <source>Detection</source>
        <translation>Erkennung</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Hintergrund</translation>
    </message>
    <message>
        <source>The colour that is no marker, as rrggbb. Left empty, it is found by itself.</source>
        <translation>Die Farbe, die kein Marker ist, als rrggbb. Ohne Angabe wird sie automatisch erkannt.</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Toleranz</translation>
    </message>
    <message>
        <source>How far a channel may be from the background: 0 to 255, or auto for a lossy image</source>
        <translation>Wie weit ein Kanal vom Hintergrund abweichen darf: 0 bis 255, oder auto bei verlustbehafteten Bildern</translation>
    </message>
    <message>
        <source>Markers of fewer pixels are dropped as specks</source>
        <translation>Marker mit weniger Pixeln werden als Flecken verworfen</translation>
    </message>
    <message>
        <source>Single pixels</source>
        <translation>Einzelpixel</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>Anker</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>Oben links</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Mitte</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>Attribute</translation>
    </message>
    <message>
        <source>Numbers to read from the colour, such as: type=r, toll=g10, order=a%</source>
        <translation>Aus der Farbe zu lesende Zahlen, zum Beispiel: type=r, toll=g10, order=a%</translation>
    </message>
    <message>
        <source>Sizes</source>
        <translation>Größen</translation>
    </message>
    <message>
        <source>Unpadded</source>
        <translation>Ohne Nullen</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
    <message>
        <source>Backdrop</source>
        <translation>Kulisse</translation>
    </message>
    <message>
        <source>Reverse Route</source>
        <translation>Route umkehren</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>%1, off the path</source>
        <translation>%1, abseits des Pfads</translation>
    </message>
    <message>
        <source>Square %1: %2</source>
        <translation>Feld %1: %2</translation>
    </message>
    <message>
        <source>Finding the squares</source>
        <translation>Felder werden gesucht</translation>
    </message>
    <message>
        <source>Finding the route</source>
        <translation>Route wird berechnet</translation>
    </message>
    <message>
        <source>Move Squares</source>
        <translation>Felder verschieben</translation>
    </message>
    <message>
        <source>Delete Squares</source>
        <translation>Felder löschen</translation>
    </message>
    <message>
        <source>Put on the Path</source>
        <translation>In den Pfad aufnehmen</translation>
    </message>
    <message>
        <source>Take off the Path</source>
        <translation>Aus dem Pfad nehmen</translation>
    </message>
    <message>
        <source>Set Start</source>
        <translation>Start festlegen</translation>
    </message>
    <message>
        <source>Change Type</source>
        <translation>Typ ändern</translation>
    </message>
    <message>
        <source>Change Order</source>
        <translation>Reihenfolge ändern</translation>
    </message>
    <message>
        <source>Order Back and Forth</source>
        <translation>In Schlangenlinie ordnen</translation>
    </message>
    <message>
        <source>Unpin Order</source>
        <translation>Reihenfolge lösen</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>There are no squares to paste</source>
        <translation>Es gibt keine Felder zum Einfügen</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message numerus="yes">
        <source>%n square(s)</source>
        <translation>
            <numerusform>%n Feld</numerusform>
            <numerusform>%n Felder</numerusform>
        </translation>
    </message>
    <message>
        <source>Square off the path</source>
        <translation>Feld abseits des Pfads</translation>
    </message>
    <message>
        <source>Square %1</source>
        <translation>Feld %1</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>On the path</source>
        <translation>Auf dem Pfad</translation>
    </message>
    <message>
        <source>Start Here</source>
        <translation>Hier starten</translation>
    </message>
    <message>
        <source>Legend entry</source>
        <translation>Legendeneintrag</translation>
    </message>
    <message>
        <source>Name Type</source>
        <translation>Typ benennen</translation>
    </message>
    <message>
        <source>Exported type</source>
        <translation>Exporttyp</translation>
    </message>
    <message>
        <source>The &quot;type&quot; that squares of this colour have in the JSON</source>
        <translation>Der &quot;type&quot;, den Felder dieser Farbe im JSON haben</translation>
    </message>
    <message>
        <source>Retype the Selected Squares</source>
        <translation>Typ der Auswahl zuweisen</translation>
    </message>
    <message>
        <source>Pinned: the solver keeps this square next to its neighbour</source>
        <translation>Fixiert: Bei der Routenberechnung bleibt dieses Feld neben seinem Nachbarn</translation>
    </message>
    <message>
        <source>No squares yet. Choose a point map, or place some.</source>
        <translation>Noch keine Felder. Wählen Sie eine Punktkarte, oder setzen Sie welche.</translation>
    </message>
    <message>
        <source>Click or drag over squares in walking order · Shift+click: all in a line · Right click: unpin · Esc: begin elsewhere</source>
        <translation>Felder der Reihe nach anklicken oder überstreichen · Umschalt+Klick: ganze Linie · Rechtsklick: lösen · Esc: neu ansetzen</translation>
    </message>
    <message>
        <source>Click: place a square, or retype one · Right click: delete · Alt+click: pick the type</source>
        <translation>Klick: Feld setzen oder Typ ändern · Rechtsklick: löschen · Alt+Klick: Typ aufnehmen</translation>
    </message>
    <message>
        <source>Add a legend entry to place squares of its type</source>
        <translation>Fügen Sie einen Legendeneintrag hinzu, um Felder seines Typs zu setzen</translation>
    </message>
    <message>
        <source>Place Square</source>
        <translation>Feld setzen</translation>
    </message>
    <message>
        <source>Click: select · Drag: move · Shift: add, or move straight · Alt+click: the square beneath</source>
        <translation>Klick: auswählen · Ziehen: verschieben · Umschalt: hinzufügen oder gerade verschieben · Alt+Klick: Feld darunter</translation>
    </message>
    <message>
        <source>Canvas</source>
        <translation>Leinwand</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>A&amp;usschneiden</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Einfügen</translation>
    </message>
    <message>
        <source>Dup&amp;licate</source>
        <translation>&amp;Duplizieren</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>&amp;Alles auswählen</translation>
    </message>
    <message>
        <source>Deselect</source>
        <translation>Auswahl aufheben</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>T&amp;ools</source>
        <translation>&amp;Werkzeuge</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle Dateien</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Reloaded %1</source>
        <translation>%1 neu geladen</translation>
    </message>
    <message>
        <source>The file changed on disk but was not reloaded. %1</source>
        <translation>Die Datei wurde auf dem Datenträger geändert, aber nicht neu geladen. %1</translation>
    </message>
    <message>
        <source>%1 was deleted or moved. Saving writes it again.</source>
        <translation>%1 wurde gelöscht oder verschoben. Speichern legt die Datei neu an.</translation>
    </message>
    <message>
        <source>Continue as %1</source>
        <translation>Als %1 fortfahren</translation>
    </message>
    <message>
        <source>%1 was changed by another program.</source>
        <translation>%1 wurde von einem anderen Programm geändert.</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Neu laden</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation>Meine Version behalten</translation>
    </message>
    <message>
        <source>untitled</source>
        <translation>unbenannt</translation>
    </message>
    <message>
        <source>the recovery copy was written by a newer version of Tilewright</source>
        <translation>die Wiederherstellungskopie stammt von einer neueren Tilewright-Version</translation>
    </message>
    <message>
        <source>the recovery copy is damaged</source>
        <translation>die Wiederherstellungskopie ist beschädigt</translation>
    </message>
    <message>
        <source>No recovery copy could be kept, so save often. %1</source>
        <translation>Es konnte keine Wiederherstellungskopie angelegt werden; speichern Sie daher oft. %1</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Tilewright ended with unsaved work on %1 (%2).</source>
        <translation>Tilewright wurde mit ungespeicherten Änderungen an %1 beendet (%2).</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>The work in %1 cannot be restored: %2</source>
        <translation>Die Arbeit in %1 kann nicht wiederhergestellt werden: %2</translation>
    </message>
    <message>
        <source>Tilewright does not open this kind of file</source>
        <translation>Tilewright öffnet diese Art von Datei nicht</translation>
    </message>
    <message>
        <source>the file is already open as another kind of document</source>
        <translation>die Datei ist bereits als andere Dokumentart geöffnet</translation>
    </message>
    <message>
        <source>%1 is edited together with a level or a board. Open one that uses it.</source>
        <translation>%1 wird zusammen mit einem Level oder Spielbrett bearbeitet. Öffnen Sie eines, das die Datei verwendet.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was skipped, because another tab has since changed that part of the legend.</source>
        <translation>„%1“ wurde übersprungen, weil ein anderer Tab diesen Teil der Legende inzwischen geändert hat.</translation>
    </message>
    <message>
        <source>&amp;Add Entry</source>
        <translation>&amp;Eintrag hinzufügen</translation>
    </message>
    <message>
        <source>Re&amp;move Entry</source>
        <translation>E&amp;intrag entfernen</translation>
    </message>
    <message>
        <source>Move Entry Up</source>
        <translation>Eintrag nach oben</translation>
    </message>
    <message>
        <source>Move Entry Down</source>
        <translation>Eintrag nach unten</translation>
    </message>
    <message>
        <source>Choose Entry %1</source>
        <translation>Eintrag %1 wählen</translation>
    </message>
    <message>
        <source>Legend Entry</source>
        <translation>Legendeneintrag</translation>
    </message>
    <message>
        <source>Add Entry</source>
        <translation>Eintrag hinzufügen</translation>
    </message>
    <message>
        <source>Move Entry</source>
        <translation>Eintrag verschieben</translation>
    </message>
    <message>
        <source>%1 already has this colour</source>
        <translation>%1 hat diese Farbe bereits</translation>
    </message>
    <message>
        <source>Recolour %1</source>
        <translation>%1 umfärben</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message>
        <source>Legends</source>
        <translation>Legenden</translation>
    </message>
    <message>
        <source>Search entries</source>
        <translation>Einträge suchen</translation>
    </message>
    <message>
        <source>Legend entries</source>
        <translation>Legendeneinträge</translation>
    </message>
    <message>
        <source>There is no legend yet.</source>
        <translation>Es gibt noch keine Legende.</translation>
    </message>
    <message>
        <source>This legend is empty. Add an entry to paint with.</source>
        <translation>Diese Legende ist leer. Fügen Sie zum Malen einen Eintrag hinzu.</translation>
    </message>
    <message>
        <source>No entry matches.</source>
        <translation>Kein Eintrag passt.</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>rrggbb, rrggbbaa, a palette index or &quot;transparent&quot;. Write ?? for a channel that may have any value.</source>
        <translation>rrggbb, rrggbbaa, ein Palettenindex oder „transparent“. ?? steht für einen Kanal mit beliebigem Wert.</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rot</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>Alpha</source>
        <translation>Alpha</translation>
    </message>
    <message>
        <source>The number that the brush paints in this channel</source>
        <translation>Die Zahl, die der Pinsel in diesen Kanal malt</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Objekt</translation>
    </message>
    <message>
        <source>Add Object</source>
        <translation>Objekt hinzufügen</translation>
    </message>
    <message>
        <source>Remove Object</source>
        <translation>Objekt entfernen</translation>
    </message>
    <message>
        <source>Whether this colour also places an object with fields of your own</source>
        <translation>Ob diese Farbe auch ein Objekt mit eigenen Attributen platziert</translation>
    </message>
    <message>
        <source>Add Field</source>
        <translation>Attribut hinzufügen</translation>
    </message>
    <message>
        <source>Change Cell Count Rule</source>
        <translation>Regel für Zellenzahl ändern</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Beliebig</translation>
    </message>
    <message>
        <source>Change What the Eraser Paints</source>
        <translation>Radiererfarbe ändern</translation>
    </message>
    <message>
        <source>Eraser paints</source>
        <translation>Radiererfarbe</translation>
    </message>
    <message>
        <source>The key of the colour that erasing, cutting, moving and resizing leave behind</source>
        <translation>Der Schlüssel der Farbe, die beim Radieren, Ausschneiden, Verschieben und Ändern der Größe zurückbleibt</translation>
    </message>
    <message>
        <source>Add a legend entry to give a colour its meaning.</source>
        <translation>Fügen Sie einen Legendeneintrag hinzu, um einer Farbe eine Bedeutung zu geben.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Rename Entry</source>
        <translation>Eintrag umbenennen</translation>
    </message>
    <message>
        <source>Change Value</source>
        <translation>Wert ändern</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>What these cells hold in &quot;data&quot;: a number, text or any JSON</source>
        <translation>Was diese Zellen in &quot;data&quot; enthalten: eine Zahl, Text oder beliebiges JSON</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Verbinden</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Rectangles</source>
        <translation>Rechtecke</translation>
    </message>
    <message>
        <source>Change Merging</source>
        <translation>Verbinden ändern</translation>
    </message>
    <message>
        <source>Join neighbouring cells into one object with a width and a height</source>
        <translation>Benachbarte Zellen zu einem Objekt mit Breite und Höhe verbinden</translation>
    </message>
    <message>
        <source>Min. cells</source>
        <translation>Min. Zellen</translation>
    </message>
    <message>
        <source>Max. cells</source>
        <translation>Max. Zellen</translation>
    </message>
    <message>
        <source>Change Default Value</source>
        <translation>Standardwert ändern</translation>
    </message>
    <message>
        <source>Change Tolerance</source>
        <translation>Toleranz ändern</translation>
    </message>
    <message>
        <source>Change Scale</source>
        <translation>Maßstab ändern</translation>
    </message>
    <message>
        <source>Change Row Order</source>
        <translation>Zeilenreihenfolge ändern</translation>
    </message>
    <message>
        <source>Legend: %1</source>
        <translation>Legende: %1</translation>
    </message>
    <message>
        <source>Default value</source>
        <translation>Standardwert</translation>
    </message>
    <message>
        <source>The value of cells that no entry gives one</source>
        <translation>Der Wert von Zellen, denen kein Eintrag einen gibt</translation>
    </message>
    <message>
        <source>Match colours that differ by up to this much in each channel</source>
        <translation>Farben zuordnen, die je Kanal höchstens um diesen Betrag abweichen</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Maßstab</translation>
    </message>
    <message>
        <source>How many pixels wide a cell is in the image</source>
        <translation>Wie viele Pixel eine Zelle im Bild breit ist</translation>
    </message>
    <message>
        <source>Y points up</source>
        <translation>Y nach oben</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Zahl</translation>
    </message>
    <message>
        <source>Bool</source>
        <translation>Bool</translation>
    </message>
    <message>
        <source>Remove Field</source>
        <translation>Attribut entfernen</translation>
    </message>
    <message>
        <source>Enter a number, such as 3 or 1.5.</source>
        <translation>Geben Sie eine Zahl ein, etwa 3 oder 1.5.</translation>
    </message>
    <message>
        <source>Enter true or false.</source>
        <translation>Geben Sie true oder false ein.</translation>
    </message>
    <message>
        <source>Enter JSON, such as [1, 2].</source>
        <translation>Geben Sie JSON ein, etwa [1, 2].</translation>
    </message>
    <message>
        <source>Each field needs a name of its own.</source>
        <translation>Jedes Attribut braucht einen eigenen Namen.</translation>
    </message>
    <message>
        <source>Edit Object</source>
        <translation>Objekt bearbeiten</translation>
    </message>
    <message>
        <source>Show &amp;Art</source>
        <translation>Gra&amp;fiken anzeigen</translation>
    </message>
    <message>
        <source>No entry has art yet. Drop an image, a Tile File or a folder of them on an entry in the legend.</source>
        <translation>Noch hat kein Eintrag eine Grafik. Ziehen Sie ein Bild, eine Kacheldatei oder einen Ordner damit auf einen Eintrag der Legende.</translation>
    </message>
    <message>
        <source>there is no image on the clipboard</source>
        <translation>die Zwischenablage enthält kein Bild</translation>
    </message>
    <message>
        <source>Copying</source>
        <translation>Wird kopiert</translation>
    </message>
    <message>
        <source>Pasting</source>
        <translation>Wird eingefügt</translation>
    </message>
    <message>
        <source>the image on the clipboard is fully transparent</source>
        <translation>das Bild in der Zwischenablage ist vollständig transparent</translation>
    </message>
    <message>
        <source>Repaint the cells of %1 in its new colour?</source>
        <translation>Die Zellen von %1 in der neuen Farbe übermalen?</translation>
    </message>
    <message>
        <source>Erase the cells of %1 too?</source>
        <translation>Auch die Zellen von %1 radieren?</translation>
    </message>
    <message>
        <source>Cells that keep the old colour no longer match the entry.</source>
        <translation>Zellen, die die alte Farbe behalten, passen nicht mehr zum Eintrag.</translation>
    </message>
    <message>
        <source>Repaint</source>
        <translation>Übermalen</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Radieren</translation>
    </message>
    <message numerus="yes">
        <source>%n more level(s)</source>
        <translation>
            <numerusform>%n weiteren Level</numerusform>
            <numerusform>%n weiteren Leveln</numerusform>
        </translation>
    </message>
    <message>
        <source>It is also used in %1. Levels that change open in tabs, ready to save.</source>
        <translation>Der Eintrag wird auch in %1 verwendet. Geänderte Level öffnen sich in Tabs, bereit zum Speichern.</translation>
    </message>
    <message>
        <source>In All Levels</source>
        <translation>In allen Leveln</translation>
    </message>
    <message>
        <source>In This Level</source>
        <translation>In diesem Level</translation>
    </message>
    <message>
        <source>Leave the Cells</source>
        <translation>Zellen belassen</translation>
    </message>
    <message>
        <source>Counting colours</source>
        <translation>Farben werden gezählt</translation>
    </message>
    <message>
        <source>This image has no legend, so one was proposed from its colours. Name the entries; Save and Export write it as legend.json.</source>
        <translation>Dieses Bild hat keine Legende, daher wurde aus seinen Farben eine vorgeschlagen. Benennen Sie die Einträge; Speichern und Exportieren schreiben sie als legend.json.</translation>
    </message>
    <message>
        <source>A proposed legend stands in for one that cannot be read. %1</source>
        <translation>Eine vorgeschlagene Legende ersetzt eine, die nicht gelesen werden kann. %1</translation>
    </message>
    <message>
        <source>This image has over %1 colours, like a photograph or a smoothed drawing, so the proposed legend has only the commonest %2. A level needs one flat colour for each kind of cell: reduce the colours, or raise the legend&apos;s tolerance.</source>
        <translation>Dieses Bild hat über %1 Farben, wie ein Foto oder eine geglättete Zeichnung; die vorgeschlagene Legende enthält daher nur die %2 häufigsten. Ein Level braucht eine einheitliche Farbe je Zellenart: Reduzieren Sie die Farben, oder erhöhen Sie die Toleranz der Legende.</translation>
    </message>
    <message>
        <source>&amp;Width</source>
        <translation>&amp;Breite</translation>
    </message>
    <message>
        <source>&amp;Height</source>
        <translation>&amp;Höhe</translation>
    </message>
    <message>
        <source>Air</source>
        <translation>Luft</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Wand</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Wasser</translation>
    </message>
    <message>
        <source>Enemy</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>Coin</source>
        <translation>Münze</translation>
    </message>
    <message>
        <source>Unsaved legend</source>
        <translation>Ungespeicherte Legende</translation>
    </message>
    <message>
        <source>A new starter legend</source>
        <translation>Neue Startlegende</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>Datei wählen…</translation>
    </message>
    <message>
        <source>Top right</source>
        <translation>Oben rechts</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation>Unten links</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>Unten</translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation>Unten rechts</translation>
    </message>
    <message>
        <source>Keep cells at</source>
        <translation>Zellen verankern</translation>
    </message>
    <message>
        <source>&amp;Legend</source>
        <translation>&amp;Legende</translation>
    </message>
    <message>
        <source>New Level</source>
        <translation>Neues Level</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Erstellen</translation>
    </message>
    <message>
        <source>Choose a Legend</source>
        <translation>Legende wählen</translation>
    </message>
    <message>
        <source>Resize Level</source>
        <translation>Levelgröße ändern</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Größe ändern</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Ersetzen</translation>
    </message>
    <message>
        <source>&amp;With</source>
        <translation>&amp;Durch</translation>
    </message>
    <message>
        <source>Only selected cells change.</source>
        <translation>Nur ausgewählte Zellen werden geändert.</translation>
    </message>
    <message>
        <source>Replace Entry</source>
        <translation>Eintrag ersetzen</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>%1 wird gelesen</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>%1 verwenden</translation>
    </message>
    <message>
        <source>%1 image</source>
        <translation>%1-Bild</translation>
    </message>
    <message>
        <source>%1 cannot hold this level exactly: %2.</source>
        <translation>%1 kann dieses Level nicht exakt speichern: %2.</translation>
    </message>
    <message>
        <source>Saving over %1 would drop every frame but the first.</source>
        <translation>Beim Überschreiben von %1 gingen alle Einzelbilder außer dem ersten verloren.</translation>
    </message>
    <message>
        <source>Saving over %1 would round its 16-bit samples to 8 bits.</source>
        <translation>Beim Überschreiben von %1 würden die 16-Bit-Werte auf 8 Bit gerundet.</translation>
    </message>
    <message>
        <source>The palette of %1 is full, so the level needs a PNG without one.</source>
        <translation>Die Palette von %1 ist voll, daher braucht das Level ein PNG ohne Palette.</translation>
    </message>
    <message>
        <source>Change Palette Colour</source>
        <translation>Palettenfarbe ändern</translation>
    </message>
    <message>
        <source>&amp;Brush</source>
        <translation>&amp;Pinsel</translation>
    </message>
    <message>
        <source>&amp;Eraser</source>
        <translation>&amp;Radierer</translation>
    </message>
    <message>
        <source>&amp;Fill</source>
        <translation>&amp;Füllen</translation>
    </message>
    <message>
        <source>&amp;Line</source>
        <translation>&amp;Linie</translation>
    </message>
    <message>
        <source>&amp;Rectangle</source>
        <translation>R&amp;echteck</translation>
    </message>
    <message>
        <source>Elli&amp;pse</source>
        <translation>Ell&amp;ipse</translation>
    </message>
    <message>
        <source>&amp;Select</source>
        <translation>&amp;Auswahl</translation>
    </message>
    <message>
        <source>&amp;Wand</source>
        <translation>&amp;Zauberstab</translation>
    </message>
    <message>
        <source>P&amp;icker</source>
        <translation>Pipe&amp;tte</translation>
    </message>
    <message>
        <source>Brush size</source>
        <translation>Pinselgröße</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Smaller Brush</source>
        <translation>Kleinerer Pinsel</translation>
    </message>
    <message>
        <source>Larger Brush</source>
        <translation>Größerer Pinsel</translation>
    </message>
    <message>
        <source>Filled Shapes</source>
        <translation>Gefüllte Formen</translation>
    </message>
    <message>
        <source>Filled</source>
        <translation>Gefüllt</translation>
    </message>
    <message>
        <source>Contiguous Fill and Wand</source>
        <translation>Füllen und Zauberstab nur angrenzend</translation>
    </message>
    <message>
        <source>Contiguous</source>
        <translation>Angrenzend</translation>
    </message>
    <message>
        <source>Mirror Left and Right</source>
        <translation>Symmetrie links/rechts</translation>
    </message>
    <message>
        <source>Mirror Top and Bottom</source>
        <translation>Symmetrie oben/unten</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Ausschneiden</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>&amp;Invert Selection</source>
        <translation>Auswa&amp;hl umkehren</translation>
    </message>
    <message>
        <source>Select the Entry&apos;s Cells</source>
        <translation>Zellen des Eintrags auswählen</translation>
    </message>
    <message>
        <source>Use Selection as S&amp;tamp</source>
        <translation>Auswahl als Stempel &amp;verwenden</translation>
    </message>
    <message>
        <source>Flip &amp;Horizontally</source>
        <translation>H&amp;orizontal spiegeln</translation>
    </message>
    <message>
        <source>Flip &amp;Vertically</source>
        <translation>Vertikal s&amp;piegeln</translation>
    </message>
    <message>
        <source>Rotate Right</source>
        <translation>Nach rechts drehen</translation>
    </message>
    <message>
        <source>Rotate Left</source>
        <translation>Nach links drehen</translation>
    </message>
    <message>
        <source>&amp;Resize…</source>
        <translation>&amp;Größe ändern…</translation>
    </message>
    <message>
        <source>&amp;Crop to Selection</source>
        <translation>&amp;Auf Auswahl zuschneiden</translation>
    </message>
    <message>
        <source>Crop</source>
        <translation>Zuschneiden</translation>
    </message>
    <message>
        <source>Crop to Con&amp;tent</source>
        <translation>Auf Inhalt &amp;zuschneiden</translation>
    </message>
    <message>
        <source>Re&amp;place Entry…</source>
        <translation>Ei&amp;ntrag ersetzen…</translation>
    </message>
    <message>
        <source>Use &amp;Legend…</source>
        <translation>&amp;Legende verwenden…</translation>
    </message>
    <message>
        <source>Add &amp;Unknown Colours to Legend</source>
        <translation>&amp;Unbekannte Farben zur Legende hinzufügen</translation>
    </message>
    <message>
        <source>Add Unknown Colours</source>
        <translation>Unbekannte Farben hinzufügen</translation>
    </message>
    <message>
        <source>The legend already has every colour</source>
        <translation>Die Legende enthält bereits alle Farben</translation>
    </message>
    <message>
        <source>&amp;Export Legend…</source>
        <translation>Legen&amp;de exportieren…</translation>
    </message>
    <message>
        <source>Object &amp;Markers</source>
        <translation>Ob&amp;jektmarker</translation>
    </message>
    <message>
        <source>Problem Outlines</source>
        <translation>Probleme umranden</translation>
    </message>
    <message>
        <source>&amp;Values in Cells</source>
        <translation>&amp;Werte in Zellen</translation>
    </message>
    <message>
        <source>&amp;Names in Cells</source>
        <translation>Namen in &amp;Zellen</translation>
    </message>
    <message>
        <source>&amp;Highlight the Entry&apos;s Cells</source>
        <translation>Zellen des Eintrags hervor&amp;heben</translation>
    </message>
    <message>
        <source>One JSON array of all levels</source>
        <translation>Ein JSON-Array mit allen Leveln</translation>
    </message>
    <message>
        <source>A file for each level: %1</source>
        <translation>Eine Datei je Level: %1</translation>
    </message>
    <message>
        <source>Order numbers by value: level2 before level10</source>
        <translation>Zahlen nach Wert ordnen: level2 vor level10</translation>
    </message>
    <message>
        <source>&amp;Write</source>
        <translation>&amp;Ausgabe</translation>
    </message>
    <message>
        <source>Levels and their legend are read as they were last saved.</source>
        <translation>Level und Legende werden im zuletzt gespeicherten Stand gelesen.</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Folder to Write To</source>
        <translation>Zielordner</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>Änderungen an %1 speichern?</translation>
    </message>
    <message>
        <source>They are lost otherwise.</source>
        <translation>Andernfalls gehen sie verloren.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Palette for GIMP, Krita and Aseprite</source>
        <translation>Palette für GIMP, Krita und Aseprite</translation>
    </message>
    <message>
        <source>img2level configuration</source>
        <translation>img2level-Konfiguration</translation>
    </message>
    <message>
        <source>Export Legend</source>
        <translation>Legende exportieren</translation>
    </message>
    <message>
        <source>a PHP file is never overwritten</source>
        <translation>eine PHP-Datei wird nie überschrieben</translation>
    </message>
    <message>
        <source>choose a new name</source>
        <translation>einen neuen Namen wählen</translation>
    </message>
    <message>
        <source>Import Level JSON</source>
        <translation>Level-JSON importieren</translation>
    </message>
    <message>
        <source>Folder of Levels</source>
        <translation>Levelordner</translation>
    </message>
    <message>
        <source>Not every level of %1 was exported</source>
        <translation>Nicht alle Level aus %1 wurden exportiert</translation>
    </message>
    <message>
        <source>Exported the levels of %1</source>
        <translation>Level aus %1 exportiert</translation>
    </message>
    <message>
        <source>This image is an animation. The level is its first frame.</source>
        <translation>Dieses Bild ist eine Animation. Das Level ist ihr erstes Einzelbild.</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>&amp;Level</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>New &amp;Level…</source>
        <translation>&amp;Neues Level…</translation>
    </message>
    <message>
        <source>&amp;Import Level JSON…</source>
        <translation>Level-JSON &amp;importieren…</translation>
    </message>
    <message>
        <source>the automatic scale would now read this image as %1 pixels a cell, not %2</source>
        <translation>der automatische Maßstab würde dieses Bild jetzt mit %1 statt %2 Pixeln je Zelle lesen</translation>
    </message>
    <message>
        <source>give the legend a fixed scale</source>
        <translation>der Legende einen festen Maßstab geben</translation>
    </message>
    <message>
        <source>Repaint as %1</source>
        <translation>Mit %1 übermalen</translation>
    </message>
    <message>
        <source>Select Its Cells</source>
        <translation>Zellen auswählen</translation>
    </message>
    <message>
        <source>Paint with %1</source>
        <translation>Mit %1 malen</translation>
    </message>
    <message>
        <source>Repaint %1</source>
        <translation>%1 übermalen</translation>
    </message>
    <message>
        <source>Unknown colour</source>
        <translation>Unbekannte Farbe</translation>
    </message>
    <message>
        <source>Transparent</source>
        <translation>Transparent</translation>
    </message>
    <message>
        <source>y %1 in the JSON</source>
        <translation>y %1 im JSON</translation>
    </message>
    <message>
        <source>selection %1×%2</source>
        <translation>Auswahl %1×%2</translation>
    </message>
    <message>
        <source>%1×%2 cells</source>
        <translation>%1×%2 Zellen</translation>
    </message>
    <message>
        <source>Move Selection</source>
        <translation>Auswahl verschieben</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>Malen</translation>
    </message>
    <message>
        <source>Drag: erase · Shift+click: straight line · Alt+click: pick</source>
        <translation>Ziehen: radieren · Umschalt+Klick: gerade Linie · Alt+Klick: aufnehmen</translation>
    </message>
    <message>
        <source>Click or drag: stamp · X, Y: flip · Z: rotate · Esc: back to the brush</source>
        <translation>Klicken oder ziehen: stempeln · X, Y: spiegeln · Z: drehen · Esc: zurück zum Pinsel</translation>
    </message>
    <message>
        <source>Drag: paint · Right button: erase · Shift+click: straight line · Alt+click: pick</source>
        <translation>Ziehen: malen · Rechte Taste: radieren · Umschalt+Klick: gerade Linie · Alt+Klick: aufnehmen</translation>
    </message>
    <message>
        <source>Stamp</source>
        <translation>Stempeln</translation>
    </message>
    <message>
        <source>Click: fill · Right button: erase · Alt+click: pick</source>
        <translation>Klick: füllen · Rechte Taste: radieren · Alt+Klick: aufnehmen</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Füllen</translation>
    </message>
    <message>
        <source>Add a legend entry to paint with.</source>
        <translation>Fügen Sie zum Malen einen Legendeneintrag hinzu.</translation>
    </message>
    <message>
        <source>%1 stands for a palette index that this image cannot have. Give it a colour as its key.</source>
        <translation>%1 steht für einen Palettenindex, den dieses Bild nicht haben kann. Geben Sie dem Eintrag eine Farbe als Schlüssel.</translation>
    </message>
    <message>
        <source>The legend has no entry for %1</source>
        <translation>Die Legende hat keinen Eintrag für %1</translation>
    </message>
    <message>
        <source>Click: choose the cell&apos;s legend entry</source>
        <translation>Klick: Legendeneintrag der Zelle wählen</translation>
    </message>
    <message>
        <source>Drag: select, or move from inside · Shift: add · Right button: subtract · Ctrl: move a copy</source>
        <translation>Ziehen: auswählen, von innen verschieben · Umschalt: hinzufügen · Rechte Taste: abziehen · Strg: Kopie verschieben</translation>
    </message>
    <message>
        <source>Click: select cells of one kind · Shift: add · Right button: subtract · Drag from inside: move</source>
        <translation>Klick: gleiche Zellen auswählen · Umschalt: hinzufügen · Rechte Taste: abziehen · Von innen ziehen: verschieben</translation>
    </message>
    <message>
        <source>%1×%2 cells · Esc: cancel</source>
        <translation>%1×%2 Zellen · Esc: abbrechen</translation>
    </message>
    <message>
        <source>Drag: draw · Shift: snap the angle · Right button: erase · Alt+click: pick</source>
        <translation>Ziehen: zeichnen · Umschalt: Winkel einrasten · Rechte Taste: radieren · Alt+Klick: aufnehmen</translation>
    </message>
    <message>
        <source>Drag: draw · Shift: equal sides · Right button: erase · Alt+click: pick</source>
        <translation>Ziehen: zeichnen · Umschalt: gleiche Seiten · Rechte Taste: radieren · Alt+Klick: aufnehmen</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Linie</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Rechteck</translation>
    </message>
    <message>
        <source>Ellipse</source>
        <translation>Ellipse</translation>
    </message>
    <message>
        <source>No match</source>
        <translation>Kein Treffer</translation>
    </message>
    <message>
        <source>Live text</source>
        <translation>Live-Text</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Enter: next. Shift+Enter: previous. Esc: close.</source>
        <translation>Eingabe: weiter. Umschalt+Eingabe: zurück. Esc: schließen.</translation>
    </message>
    <message>
        <source>&amp;Find in Text…</source>
        <translation>Im Text &amp;suchen…</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>No problems found.</source>
        <translation>Keine Probleme gefunden.</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>none</source>
        <translation>ohne</translation>
    </message>
    <message>
        <source>Typing</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>Script</source>
        <translation>Skript</translation>
    </message>
    <message>
        <source>The preview was cancelled</source>
        <translation>Die Vorschau wurde abgebrochen</translation>
    </message>
    <message>
        <source>%1 was cancelled. The log shows how far it came</source>
        <translation>%1 wurde abgebrochen. Das Protokoll zeigt, wie weit das Skript kam</translation>
    </message>
    <message>
        <source>%1 could not run</source>
        <translation>%1 konnte nicht ausgeführt werden</translation>
    </message>
    <message numerus="yes">
        <source>Previewed %1 on %n tile(s), and wrote nothing</source>
        <translation>
            <numerusform>Vorschau von %1 für %n Kachel erstellt, nichts geschrieben</numerusform>
            <numerusform>Vorschau von %1 für %n Kacheln erstellt, nichts geschrieben</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Ran %1 on %n tile(s)</source>
        <translation>
            <numerusform>%1 für %n Kachel ausgeführt</numerusform>
            <numerusform>%1 für %n Kacheln ausgeführt</numerusform>
        </translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>What Preview and Run do is listed here.</source>
        <translation>Hier wird protokolliert, was „Vorschau“ und „Ausführen“ tun.</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Kacheln</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>&amp;Preview</source>
        <translation>&amp;Vorschau</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>A&amp;usführen</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>&amp;Stopp</translation>
    </message>
    <message>
        <source>C&amp;omplete</source>
        <translation>&amp;Vervollständigen</translation>
    </message>
    <message>
        <source>Co&amp;mment or Uncomment</source>
        <translation>K&amp;ommentar ein/aus</translation>
    </message>
    <message>
        <source>Line %1, column %2</source>
        <translation>Zeile %1, Spalte %2</translation>
    </message>
    <message>
        <source>Preview shows what the script would do to the Workbench; Run does it</source>
        <translation>„Vorschau“ zeigt die Wirkung des Skripts auf die Workbench; „Ausführen“ wendet es an</translation>
    </message>
    <message>
        <source>Save the script in the Scripts folder of a User Data Folder first.</source>
        <translation>Speichern Sie das Skript zuerst im Ordner Scripts eines Benutzerdatenordners.</translation>
    </message>
    <message>
        <source>Previewing %1</source>
        <translation>Vorschau von %1 wird erstellt</translation>
    </message>
    <message>
        <source>&amp;Script</source>
        <translation>&amp;Skript</translation>
    </message>
    <message>
        <source>Scripts</source>
        <translation>Skripte</translation>
    </message>
    <message>
        <source>New Script</source>
        <translation>Neues Skrip&amp;t</translation>
    </message>
    <message>
        <source>Preview shows each tile of the Workbench before and after the script, and writes nothing.</source>
        <translation>Die Vorschau zeigt jede Kachel der Workbench vor und nach dem Skript und schreibt nichts.</translation>
    </message>
    <message>
        <source>%1 (fails)</source>
        <translation>%1 (schlägt fehl)</translation>
    </message>
    <message>
        <source>%1 (unchanged)</source>
        <translation>%1 (unverändert)</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>Ver&amp;größern</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Ver&amp;kleinern</translation>
    </message>
    <message>
        <source>&amp;Fit to Window</source>
        <translation>&amp;An Fenster anpassen</translation>
    </message>
    <message>
        <source>Actual Si&amp;ze</source>
        <translation>&amp;Originalgröße</translation>
    </message>
    <message>
        <source>&amp;Grid</source>
        <translation>&amp;Raster</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Find a Command</source>
        <translation>Befehl suchen</translation>
    </message>
    <message>
        <source>Type part of a command&apos;s name</source>
        <translation>Teil eines Befehlsnamens eingeben</translation>
    </message>
    <message>
        <source>As opened</source>
        <translation>Wie geöffnet</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Problems (%1)</source>
        <translation>Probleme (%1)</translation>
    </message>
    <message>
        <source>Platformer level</source>
        <translation>Plattformer-Level</translation>
    </message>
    <message>
        <source>Hex island</source>
        <translation>Hex-Insel</translation>
    </message>
    <message>
        <source>Forest tile</source>
        <translation>Waldkachel</translation>
    </message>
    <message>
        <source>Board game</source>
        <translation>Brettspiel</translation>
    </message>
    <message>
        <source>Export %1</source>
        <translation>%1 exportieren</translation>
    </message>
    <message>
        <source>%1 already exists. Replace it?</source>
        <translation>%1 existiert bereits. Ersetzen?</translation>
    </message>
    <message>
        <source>Later exports of this document go to the same file without asking.</source>
        <translation>Spätere Exporte dieses Dokuments gehen ohne Nachfrage in dieselbe Datei.</translation>
    </message>
    <message>
        <source>Export As…</source>
        <translation>Exportieren als…</translation>
    </message>
    <message>
        <source>Tilewright Manual</source>
        <translation>Tilewright-Handbuch</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>About Tilewright</source>
        <translation>Über Tilewright</translation>
    </message>
    <message>
        <source>Tilewright %1, running on Qt %2</source>
        <translation>Tilewright %1, mit Qt %2</translation>
    </message>
    <message>
        <source>Paint levels, order boards and arrange tiles for 2D games.</source>
        <translation>Level malen, Spielbretter ordnen und Kacheln gestalten – für 2D-Spiele.</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Lizenzen</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>Werkzeugleiste</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Design</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>A new language shows at the next start. All but English are machine-translated.</source>
        <translation>Eine neue Sprache gilt ab dem nächsten Start. Alle außer Englisch sind maschinell übersetzt.</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Allgemein</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message numerus="yes">
        <source>%1 (%n problem(s), listed under Problems)</source>
        <translation>
            <numerusform>%1 (%n Problem, siehe „Probleme“)</numerusform>
            <numerusform>%1 (%n Probleme, siehe „Probleme“)</numerusform>
        </translation>
    </message>
    <message>
        <source>Save %1 As</source>
        <translation>%1 speichern unter</translation>
    </message>
    <message>
        <source>Replacing it loses that change.</source>
        <translation>Beim Ersetzen geht diese Änderung verloren.</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Speichern unter…</translation>
    </message>
    <message>
        <source>the file is open in another tab</source>
        <translation>die Datei ist in einem anderen Tab geöffnet</translation>
    </message>
    <message>
        <source>close it first</source>
        <translation>diesen zuerst schließen</translation>
    </message>
    <message>
        <source>Saving %1</source>
        <translation>%1 wird gespeichert</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>Save as %1</source>
        <translation>Als %1 speichern</translation>
    </message>
    <message>
        <source>Not saved. %1</source>
        <translation>Nicht gespeichert. %1</translation>
    </message>
    <message>
        <source>All that Tilewright opens</source>
        <translation>Alle unterstützten Dateien</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Check a Folder</source>
        <translation>Ordner prüfen</translation>
    </message>
    <message>
        <source>Checking %1</source>
        <translation>%1 wird geprüft</translation>
    </message>
    <message>
        <source>No problems found in %1</source>
        <translation>Keine Probleme in %1 gefunden</translation>
    </message>
    <message>
        <source>Checked %1</source>
        <translation>%1 geprüft</translation>
    </message>
    <message>
        <source>Clear the List</source>
        <translation>Liste leeren</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Zuletzt &amp;verwendet</translation>
    </message>
    <message>
        <source>Open Exam&amp;ple</source>
        <translation>Beispie&amp;l öffnen</translation>
    </message>
    <message>
        <source>Chec&amp;k a Folder…</source>
        <translation>&amp;Ordner prüfen…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>Been&amp;den</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>&amp;Rückgängig: %1</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>&amp;Wiederholen: %1</translation>
    </message>
    <message>
        <source>Pr&amp;eferences…</source>
        <translation>E&amp;instellungen…</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts…</source>
        <translation>&amp;Tastenkürzel…</translation>
    </message>
    <message>
        <source>Find a &amp;Command…</source>
        <translation>Befehl &amp;suchen…</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Handbuch</translation>
    </message>
    <message>
        <source>&amp;Keys and Mouse</source>
        <translation>&amp;Tastatur und Maus</translation>
    </message>
    <message>
        <source>&amp;About Tilewright</source>
        <translation>Ü&amp;ber Tilewright</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Exportieren</translation>
    </message>
    <message>
        <source>E&amp;xport As…</source>
        <translation>E&amp;xportieren als…</translation>
    </message>
    <message>
        <source>Export To</source>
        <translation>Exportieren im Format</translation>
    </message>
    <message>
        <source>Export on C&amp;hange</source>
        <translation>Bei Änderun&amp;g exportieren</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>Sa&amp;ve All</source>
        <translation>&amp;Alle speichern</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>S&amp;chließen</translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation>&amp;Bereiche</translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation>&amp;Layout zurücksetzen</translation>
    </message>
    <message>
        <source>Ne&amp;xt Tab</source>
        <translation>&amp;Nächster Tab</translation>
    </message>
    <message>
        <source>Previous Ta&amp;b</source>
        <translation>&amp;Vorheriger Tab</translation>
    </message>
    <message>
        <source>The commands of a level, board, tile or script are listed while one is open.</source>
        <translation>Die Befehle für Level, Spielbretter, Kacheln oder Skripte erscheinen, solange ein solches Dokument geöffnet ist.</translation>
    </message>
    <message>
        <source>Search commands and keys</source>
        <translation>Befehle und Tasten suchen</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Shortcut</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Reset All</source>
        <translation>Alle zurücksetzen</translation>
    </message>
    <message>
        <source>That shortcut was taken from %1.</source>
        <translation>Dieses Tastenkürzel wurde bei „%1“ entfernt.</translation>
    </message>
    <message numerus="yes">
        <source>%n problem(s)</source>
        <translation>
            <numerusform>%n Problem</numerusform>
            <numerusform>%n Probleme</numerusform>
        </translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Files that you open are listed here. You can also drop one on this window.</source>
        <translation>Hier erscheinen Dateien, die Sie öffnen. Sie können auch eine auf dieses Fenster ziehen.</translation>
    </message>
    <message>
        <source>Opens a copy, which is kept in your documents folder</source>
        <translation>Öffnet eine Kopie, die in Ihrem Dokumentenordner abgelegt wird</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>Copying the example</source>
        <translation>Beispiel wird kopiert</translation>
    </message>
    <message>
        <source>The clipboard holds no elements</source>
        <translation>Die Zwischenablage enthält keine Elemente</translation>
    </message>
    <message>
        <source>&amp;Flip</source>
        <translation>&amp;Spiegeln</translation>
    </message>
    <message>
        <source>&amp;Next Variation</source>
        <translation>&amp;Nächste Variante</translation>
    </message>
    <message>
        <source>&amp;Random Variation</source>
        <translation>&amp;Zufällige Variante</translation>
    </message>
    <message>
        <source>N&amp;udge</source>
        <translation>&amp;Fein verschieben</translation>
    </message>
    <message>
        <source>Nudge</source>
        <translation>Fein verschieben</translation>
    </message>
    <message>
        <source>Nudge Left</source>
        <translation>Nach links schieben</translation>
    </message>
    <message>
        <source>Nudge Right</source>
        <translation>Nach rechts schieben</translation>
    </message>
    <message>
        <source>Nudge Up</source>
        <translation>Nach oben schieben</translation>
    </message>
    <message>
        <source>Nudge Down</source>
        <translation>Nach unten schieben</translation>
    </message>
    <message>
        <source>Nudge Left by 10</source>
        <translation>Um 10 nach links schieben</translation>
    </message>
    <message>
        <source>Nudge Right by 10</source>
        <translation>Um 10 nach rechts schieben</translation>
    </message>
    <message>
        <source>Nudge Up by 10</source>
        <translation>Um 10 nach oben schieben</translation>
    </message>
    <message>
        <source>Nudge Down by 10</source>
        <translation>Um 10 nach unten schieben</translation>
    </message>
    <message>
        <source>&amp;Ground Order</source>
        <translation>&amp;Reihenfolge am Boden</translation>
    </message>
    <message>
        <source>Bring to Front</source>
        <translation>In den Vordergrund</translation>
    </message>
    <message>
        <source>Bring Forward</source>
        <translation>Weiter nach vorn</translation>
    </message>
    <message>
        <source>Send Backward</source>
        <translation>Weiter nach hinten</translation>
    </message>
    <message>
        <source>Send to Back</source>
        <translation>In den Hintergrund</translation>
    </message>
    <message>
        <source>Move to the Ground Layer</source>
        <translation>Auf die Bodenebene verschieben</translation>
    </message>
    <message>
        <source>Move to the Main Layer</source>
        <translation>Auf die Hauptebene verschieben</translation>
    </message>
    <message>
        <source>Move to the Air Layer</source>
        <translation>Auf die Luftebene verschieben</translation>
    </message>
    <message>
        <source>Hide the Ground Layer</source>
        <translation>Bodenebene ausblenden</translation>
    </message>
    <message>
        <source>Hide the Main Layer</source>
        <translation>Hauptebene ausblenden</translation>
    </message>
    <message>
        <source>Hide the Air Layer</source>
        <translation>Luftebene ausblenden</translation>
    </message>
    <message>
        <source>Lock the Ground Layer</source>
        <translation>Bodenebene sperren</translation>
    </message>
    <message>
        <source>Lock the Main Layer</source>
        <translation>Hauptebene sperren</translation>
    </message>
    <message>
        <source>Lock the Air Layer</source>
        <translation>Luftebene sperren</translation>
    </message>
    <message>
        <source>&amp;Layer</source>
        <translation>&amp;Ebene</translation>
    </message>
    <message>
        <source>Change Layer</source>
        <translation>Ebene wechseln</translation>
    </message>
    <message>
        <source>&amp;Layers</source>
        <translation>&amp;Ebenen</translation>
    </message>
    <message>
        <source>Hide or show the layer while editing</source>
        <translation>Die Ebene beim Bearbeiten aus- oder einblenden</translation>
    </message>
    <message>
        <source>Lock or unlock the layer</source>
        <translation>Die Ebene sperren oder entsperren</translation>
    </message>
    <message>
        <source>Click: select · Drag: move · Shift: add · Alt: reach under · Right button: menu</source>
        <translation>Klick: auswählen · Ziehen: verschieben · Umschalt: hinzufügen · Alt: darunter greifen · Rechte Taste: Menü</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Packs and groups</source>
        <translation>Pakete und Gruppen</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>(no group)</source>
        <translation>(keine Gruppe)</translation>
    </message>
    <message>
        <source>This tile has no User Data Folder. Choose one in the Tile menu.</source>
        <translation>Diese Kachel hat keinen Benutzerdatenordner. Wählen Sie einen im Menü „Kachel“.</translation>
    </message>
    <message>
        <source>Nothing matches the search.</source>
        <translation>Nichts passt zur Suche.</translation>
    </message>
    <message>
        <source>Elements</source>
        <translation>Elemente</translation>
    </message>
    <message>
        <source>Grounds</source>
        <translation>Böden</translation>
    </message>
    <message>
        <source>Borders</source>
        <translation>Ränder</translation>
    </message>
    <message>
        <source>Set Ground</source>
        <translation>Boden festlegen</translation>
    </message>
    <message>
        <source>Set Border</source>
        <translation>Rand festlegen</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Radius</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>Dichte</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>Random flip</source>
        <translation>Zufällig spiegeln</translation>
    </message>
    <message>
        <source>Drag: scatter the groups chosen in the library · Right button: remove them</source>
        <translation>Ziehen: die in der Bibliothek gewählten Gruppen streuen · Rechte Taste: sie entfernen</translation>
    </message>
    <message>
        <source>Choose one or more groups of elements in the library, then scatter them.</source>
        <translation>Wählen Sie in der Bibliothek eine oder mehrere Elementgruppen, um sie zu streuen.</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>Streuen</translation>
    </message>
    <message>
        <source>Remove Elements</source>
        <translation>Elemente entfernen</translation>
    </message>
    <message>
        <source>Export every tile in %1 as PNG.</source>
        <translation>Alle Kacheln in %1 als PNG exportieren.</translation>
    </message>
    <message numerus="yes">
        <source>Export %n tile(s) as PNG.</source>
        <translation>
            <numerusform>%n Kachel als PNG exportieren.</numerusform>
            <numerusform>%n Kacheln als PNG exportieren.</numerusform>
        </translation>
    </message>
    <message>
        <source>Leave the border out</source>
        <translation>Rand weglassen</translation>
    </message>
    <message>
        <source>Put each PNG beside its Tile File</source>
        <translation>Jedes PNG neben seine Kacheldatei legen</translation>
    </message>
    <message>
        <source>Export to</source>
        <translation>Exportieren nach</translation>
    </message>
    <message>
        <source>Export Tiles</source>
        <translation>Kacheln exportieren</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Adds %1</source>
        <translation>Neu: %1</translation>
    </message>
    <message>
        <source>Replaces %1</source>
        <translation>Ersetzt: %1</translation>
    </message>
    <message>
        <source>To replace: %1 · To add: %2 · Already the same: %3</source>
        <translation>Zu ersetzen: %1 · Neu: %2 · Bereits gleich: %3</translation>
    </message>
    <message>
        <source>Copy to</source>
        <translation>Kopieren nach</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Save the changes to %1 first?</source>
        <translation>Änderungen an %1 zuerst speichern?</translation>
    </message>
    <message>
        <source>Otherwise the files are used as they are on disk.</source>
        <translation>Andernfalls werden die Dateien so verwendet, wie sie auf dem Datenträger liegen.</translation>
    </message>
    <message>
        <source>Go On Without Saving</source>
        <translation>Ohne Speichern fortfahren</translation>
    </message>
    <message numerus="yes">
        <source>Cancelled after exporting %n tile(s)</source>
        <translation>
            <numerusform>Nach dem Export von %n Kachel abgebrochen</numerusform>
            <numerusform>Nach dem Export von %n Kacheln abgebrochen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Exported %n tile(s)</source>
        <translation>
            <numerusform>%n Kachel exportiert</numerusform>
            <numerusform>%n Kacheln exportiert</numerusform>
        </translation>
    </message>
    <message>
        <source>Exporting tiles</source>
        <translation>Kacheln werden exportiert</translation>
    </message>
    <message>
        <source>Send to Workbench</source>
        <translation>An Workbench senden</translation>
    </message>
    <message>
        <source>Copy Back to Tiles</source>
        <translation>Nach Tiles zurückkopieren</translation>
    </message>
    <message>
        <source>Nothing was copied</source>
        <translation>Es wurde nichts kopiert</translation>
    </message>
    <message numerus="yes">
        <source>Copied %n file(s)</source>
        <translation>
            <numerusform>%n Datei kopiert</numerusform>
            <numerusform>%n Dateien kopiert</numerusform>
        </translation>
    </message>
    <message>
        <source>Folders</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>No tiles here.</source>
        <translation>Hier gibt es keine Kacheln.</translation>
    </message>
    <message>
        <source>&amp;Export Tiles…</source>
        <translation>K&amp;acheln exportieren…</translation>
    </message>
    <message>
        <source>Send to &amp;Workbench…</source>
        <translation>An &amp;Workbench senden…</translation>
    </message>
    <message>
        <source>Copy &amp;Back to Tiles…</source>
        <translation>Nach &amp;Tiles zurückkopieren…</translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s) selected</source>
        <translation>
            <numerusform>%n Kachel ausgewählt</numerusform>
            <numerusform>%n Kacheln ausgewählt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s) in the folder</source>
        <translation>
            <numerusform>%n Kachel im Ordner</numerusform>
            <numerusform>%n Kacheln im Ordner</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Copy %n picture(s) into the User Data Folder?</source>
        <translation>
            <numerusform>%n Bild in den Benutzerdatenordner kopieren?</numerusform>
            <numerusform>%n Bilder in den Benutzerdatenordner kopieren?</numerusform>
        </translation>
    </message>
    <message>
        <source>Add to</source>
        <translation>Hinzufügen zu</translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>Paket</translation>
    </message>
    <message>
        <source>My Art</source>
        <translation>Meine Grafiken</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>Add Art to the Library</source>
        <translation>Grafiken zur Bibliothek hinzufügen</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message numerus="yes">
        <source>Replace %n picture(s) in the library?</source>
        <translation>
            <numerusform>%n Bild in der Bibliothek ersetzen?</numerusform>
            <numerusform>%n Bilder in der Bibliothek ersetzen?</numerusform>
        </translation>
    </message>
    <message>
        <source>Making variations</source>
        <translation>Varianten werden erzeugt</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %n variation(s) beside %1</source>
        <translation>
            <numerusform>%n Variante neben %1 geschrieben</numerusform>
            <numerusform>%n Varianten neben %1 geschrieben</numerusform>
        </translation>
    </message>
    <message>
        <source>User Data Folder</source>
        <translation>Benutzerdatenordner</translation>
    </message>
    <message>
        <source>It holds the art that tiles are made of, and is made if it does not exist.</source>
        <translation>Dieser Ordner enthält die Grafiken für Kacheln und wird bei Bedarf angelegt.</translation>
    </message>
    <message>
        <source>New Tile</source>
        <translation>Neue Kachel</translation>
    </message>
    <message>
        <source>Not every picture was added</source>
        <translation>Nicht alle Bilder wurden hinzugefügt</translation>
    </message>
    <message>
        <source>Use this in place of &quot;%1&quot;:</source>
        <translation>Anstelle von „%1“ verwenden:</translation>
    </message>
    <message>
        <source>Replace Art</source>
        <translation>Grafik ersetzen</translation>
    </message>
    <message>
        <source>New tiles</source>
        <translation>Neue Kacheln</translation>
    </message>
    <message>
        <source>Move by up to</source>
        <translation>Verschieben um bis zu</translation>
    </message>
    <message>
        <source>Make Variations</source>
        <translation>Varianten erzeugen</translation>
    </message>
    <message>
        <source>Write Tiles</source>
        <translation>Kacheln schreiben</translation>
    </message>
    <message>
        <source>Opening %1</source>
        <translation>%1 wird geöffnet</translation>
    </message>
    <message>
        <source>Reading the tile&apos;s art</source>
        <translation>Grafiken der Kachel werden gelesen</translation>
    </message>
    <message>
        <source>Tile File</source>
        <translation>Kacheldatei</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>PNG-Bild</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>Boden</translation>
    </message>
    <message>
        <source>Main</source>
        <translation>Haupt</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Bibliothek</translation>
    </message>
    <message>
        <source>S&amp;catter</source>
        <translation>&amp;Streuen</translation>
    </message>
    <message>
        <source>Grid step</source>
        <translation>Rasterweite</translation>
    </message>
    <message>
        <source>Grid: </source>
        <translation>Raster: </translation>
    </message>
    <message>
        <source>Layer for new elements</source>
        <translation>Ebene für neue Elemente</translation>
    </message>
    <message>
        <source>Place on</source>
        <translation>Ebene</translation>
    </message>
    <message>
        <source>&amp;Snap to Grid</source>
        <translation>A&amp;m Raster ausrichten</translation>
    </message>
    <message>
        <source>Among &amp;Neighbours</source>
        <translation>M&amp;it Nachbarkacheln</translation>
    </message>
    <message>
        <source>Make &amp;Variations…</source>
        <translation>&amp;Varianten erzeugen…</translation>
    </message>
    <message>
        <source>&amp;Open a Script…</source>
        <translation>S&amp;kript öffnen…</translation>
    </message>
    <message>
        <source>Open a Script</source>
        <translation>Skript öffnen</translation>
    </message>
    <message>
        <source>&amp;Search the Library</source>
        <translation>&amp;Bibliothek durchsuchen</translation>
    </message>
    <message>
        <source>&amp;Add Art to the Library…</source>
        <translation>&amp;Grafiken zur Bibliothek hinzufügen…</translation>
    </message>
    <message>
        <source>Use User &amp;Data Folder…</source>
        <translation>Ben&amp;utzerdatenordner verwenden…</translation>
    </message>
    <message>
        <source>Replace by…</source>
        <translation>Ersetzen durch…</translation>
    </message>
    <message>
        <source>Use User Data Folder…</source>
        <translation>Benutzerdatenordner verwenden…</translation>
    </message>
    <message>
        <source>Choose or Make the New User Data Folder</source>
        <translation>Neuen Benutzerdatenordner wählen oder anlegen</translation>
    </message>
    <message>
        <source>Export a Folder of Tiles</source>
        <translation>Kachelordner exportieren</translation>
    </message>
    <message>
        <source>&amp;Tile</source>
        <translation>&amp;Kachel</translation>
    </message>
    <message>
        <source>Tile Files</source>
        <translation>Kacheldateien</translation>
    </message>
    <message>
        <source>New &amp;Tile…</source>
        <translation>Neue &amp;Kachel…</translation>
    </message>
    <message>
        <source>New &amp;User Data Folder…</source>
        <translation>Neuer Benut&amp;zerdatenordner…</translation>
    </message>
    <message>
        <source>Export a Folder of Tiles…</source>
        <translation>Kachelordner exportieren…</translation>
    </message>
    <message>
        <source>Resize Canvas</source>
        <translation>Leinwandgröße ändern</translation>
    </message>
    <message>
        <source>Set Version</source>
        <translation>Version festlegen</translation>
    </message>
    <message>
        <source>Element offset</source>
        <translation>Elementversatz</translation>
    </message>
    <message>
        <source>Offset Elements</source>
        <translation>Elemente versetzen</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Version</translation>
    </message>
    <message>
        <source>Ground art</source>
        <translation>Bodengrafik</translation>
    </message>
    <message>
        <source>Ground at</source>
        <translation>Bodenposition</translation>
    </message>
    <message>
        <source>Move Ground</source>
        <translation>Boden verschieben</translation>
    </message>
    <message>
        <source>Draw ground</source>
        <translation>Boden zeichnen</translation>
    </message>
    <message>
        <source>Show or Hide Ground</source>
        <translation>Boden ein- oder ausblenden</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>Maske</translation>
    </message>
    <message>
        <source>Switch Mask</source>
        <translation>Maske umschalten</translation>
    </message>
    <message>
        <source>Cuts the elements off at the ground&apos;s edge</source>
        <translation>Schneidet die Elemente an der Kante des Bodens ab</translation>
    </message>
    <message>
        <source>Border</source>
        <translation>Rand</translation>
    </message>
    <message>
        <source>Border art</source>
        <translation>Randgrafik</translation>
    </message>
    <message>
        <source>Border at</source>
        <translation>Randposition</translation>
    </message>
    <message>
        <source>Move Border</source>
        <translation>Rand verschieben</translation>
    </message>
    <message>
        <source>Change Art</source>
        <translation>Grafik ändern</translation>
    </message>
    <message>
        <source>Element</source>
        <translation>Element</translation>
    </message>
    <message numerus="yes">
        <source>%n element(s)</source>
        <translation>
            <numerusform>%n Element</numerusform>
            <numerusform>%n Elemente</numerusform>
        </translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Ebene</translation>
    </message>
    <message>
        <source>Of the picture&apos;s bottom centre</source>
        <translation>Bezogen auf die untere Mitte des Bildes</translation>
    </message>
    <message>
        <source>Flipped</source>
        <translation>Gespiegelt</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Spiegeln</translation>
    </message>
    <message>
        <source>Sort</source>
        <translation>Reihenfolge</translation>
    </message>
    <message>
        <source>Change Ground Order</source>
        <translation>Reihenfolge am Boden ändern</translation>
    </message>
    <message>
        <source>On the ground layer, higher numbers are drawn in front</source>
        <translation>Auf der Bodenebene werden höhere Zahlen weiter vorn gezeichnet</translation>
    </message>
    <message>
        <source>Foot height</source>
        <translation>Fußhöhe</translation>
    </message>
    <message>
        <source>The bottom-offset in the group&apos;s meta.txt. Depth is measured at the foot.</source>
        <translation>Der bottom-offset in der meta.txt der Gruppe. Die Tiefe wird am Fuß gemessen.</translation>
    </message>
    <message>
        <source>Show the Tile&apos;s Properties</source>
        <translation>Eigenschaften der Kachel</translation>
    </message>
    <message>
        <source>Grid size</source>
        <translation>Rasterweite</translation>
    </message>
    <message>
        <source>Left, top, width, height</source>
        <translation>Links, oben, Breite, Höhe</translation>
    </message>
    <message>
        <source>This image looks like the point map of a board.</source>
        <translation>Dieses Bild sieht aus wie die Punktkarte eines Spielbretts.</translation>
    </message>
    <message>
        <source>Open documents</source>
        <translation>Geöffnete Dokumente</translation>
    </message>
    <message>
        <source>a picture of a level is written as PNG: end the target in .png</source>
        <translation>das Bild eines Levels wird als PNG geschrieben: das Ziel auf .png enden lassen</translation>
    </message>
    <message>
        <source>the field &quot;%1&quot; has no effect</source>
        <translation>das Attribut &quot;%1&quot; hat keine Wirkung</translation>
    </message>
    <message>
        <source>the objects around (%1, %2) will merge differently when the image is converted</source>
        <translation>die Objekte um (%1, %2) werden beim Umwandeln des Bildes anders verbunden</translation>
    </message>
    <message>
        <source>a resized or borderless picture may not take the place of the tile&apos;s own PNG</source>
        <translation>ein skaliertes oder randloses Bild darf das eigene PNG der Kachel nicht ersetzen</translation>
    </message>
    <message>
        <source>Cells that are left will have a colour without an entry.</source>
        <translation>Belassene Zellen haben dann eine Farbe ohne Eintrag.</translation>
    </message>
    <message>
        <source>%1 was edited or closed since, so its cells stay as they are. Check it for unknown colours.</source>
        <translation>%1 wurde inzwischen bearbeitet oder geschlossen, daher bleiben seine Zellen unverändert. Prüfen Sie es auf unbekannte Farben.</translation>
    </message>
    <message>
        <source>Air</source>
        <comment>an empty cell</comment>
        <translation>Luft</translation>
    </message>
    <message>
        <source>This level still uses %1, which the command line finds only with -c.</source>
        <translation>Dieses Level verwendet weiterhin %1; die Kommandozeile findet diese Legende nur mit -c.</translation>
    </message>
    <message>
        <source>Use This Folder&apos;s Legend</source>
        <translation>Legende dieses Ordners verwenden</translation>
    </message>
    <message>
        <source>Copy the Legend Here</source>
        <translation>Legende hierher kopieren</translation>
    </message>
    <message>
        <source>Export a Folder of Levels</source>
        <translation>Levelordner exportieren</translation>
    </message>
    <message>
        <source>Export a Folder of Levels…</source>
        <translation>Levelordner exportieren…</translation>
    </message>
    <message>
        <source>Painting stays inside the selection. Esc deselects.</source>
        <translation>Gemalt wird nur innerhalb der Auswahl. Esc hebt sie auf.</translation>
    </message>
    <message>
        <source>Start the new folder with the example art</source>
        <translation>Den neuen Ordner mit den Beispielgrafiken füllen</translation>
    </message>
    <message>
        <source>correct &quot;point_map&quot; in %1</source>
        <translation>&quot;point_map&quot; in %1 korrigieren</translation>
    </message>
    <message>
        <source>no marker has %1 pixels or more</source>
        <translation>kein Marker hat %1 oder mehr Pixel</translation>
    </message>
    <message>
        <source>lower the smallest area</source>
        <translation>die Mindestfläche verringern</translation>
    </message>
    <message>
        <source>Get started</source>
        <translation>Loslegen</translation>
    </message>
    <message>
        <source>Finding the cells</source>
        <translation>Zellen werden gesucht</translation>
    </message>
    <message>
        <source>Tilewright Tiles</source>
        <translation>Tilewright-Kacheln</translation>
    </message>
    <message>
        <source>Exported Tiles</source>
        <translation>Exportierte Kacheln</translation>
    </message>
    <message>
        <source>No command matches.</source>
        <translation>Kein Befehl passt.</translation>
    </message>
    <message>
        <source>Export Tiles as an Atlas…</source>
        <translation>Kacheln als Atlas exportieren…</translation>
    </message>
    <message>
        <source>Export a Tile Atlas…</source>
        <translation>Kachelatlas exportieren…</translation>
    </message>
    <message>
        <source>Export Atlas</source>
        <translation>Atlas exportieren</translation>
    </message>
    <message>
        <source>Largest sheet</source>
        <translation>Größtes Spritesheet</translation>
    </message>
    <message>
        <source>Tiles that do not fit go on further sheets. Each sheet gets a JSON file.</source>
        <translation>Was nicht passt, kommt auf weitere Spritesheets. Jedes erhält eine JSON-Datei.</translation>
    </message>
    <message>
        <source>%1 was not exported</source>
        <translation>%1 wurde nicht exportiert</translation>
    </message>
    <message>
        <source>the library has no art for &quot;%1&quot;</source>
        <translation>die Bibliothek hat keine Grafik für „%1“</translation>
    </message>
    <message>
        <source>no save_tile or build_tile follows, so this change is not kept</source>
        <translation>es folgt kein save_tile oder build_tile, daher geht diese Änderung verloren</translation>
    </message>
    <message>
        <source>Edit as Text</source>
        <translation>Als Text bearbeiten</translation>
    </message>
    <message>
        <source>The edge moved by one line of hexes, so that shapes stay whole</source>
        <translation>Der Rand wurde um eine Sechseckreihe verschoben, damit die Formen erhalten bleiben</translation>
    </message>
    <message>
        <source>The pasted cells overhang the level. Move them, or undo and resize it.</source>
        <translation>Die eingefügten Zellen ragen über das Level hinaus. Verschieben Sie sie, oder machen Sie den Schritt rückgängig und vergrößern Sie es.</translation>
    </message>
    <message>
        <source>there is no such file or folder</source>
        <translation>diese Datei oder diesen Ordner gibt es nicht</translation>
    </message>
    <message>
        <source>there is no tilewright.json in this folder or above it</source>
        <translation>in diesem Ordner und darüber gibt es keine tilewright.json</translation>
    </message>
    <message>
        <source>make one with &quot;tilewright-cli init&quot;</source>
        <translation>mit &quot;tilewright-cli init&quot; eine anlegen</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %n file(s).</source>
        <translation>
            <numerusform>%n Datei geschrieben.</numerusform>
            <numerusform>%n Dateien geschrieben.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Removed %n file(s).</source>
        <translation>
            <numerusform>%n Datei entfernt.</numerusform>
            <numerusform>%n Dateien entfernt.</numerusform>
        </translation>
    </message>
    <message>
        <source>the problem is mended</source>
        <translation>das Problem ist behoben</translation>
    </message>
    <message>
        <source>Everything is up to date.</source>
        <translation>Alles ist aktuell.</translation>
    </message>
    <message>
        <source>Make everything that a project asks for</source>
        <translation>Alles erzeugen, was ein Projekt verlangt</translation>
    </message>
    <message>
        <source>The project (default: that of the working folder, or above it)</source>
        <translation>Das Projekt (Standard: das im Arbeitsordner oder darüber)</translation>
    </message>
    <message>
        <source>Write nothing, and fail if an output is missing or out of date</source>
        <translation>Nichts schreiben und fehlschlagen, wenn eine Ausgabe fehlt oder veraltet ist</translation>
    </message>
    <message>
        <source>Make everything again, whatever the cache says</source>
        <translation>Alles neu erzeugen, unabhängig vom Cache</translation>
    </message>
    <message>
        <source>%1 (default: by the target&apos;s extension, else json)</source>
        <translation>%1 (Standard: nach der Endung des Ziels, sonst json)</translation>
    </message>
    <message>
        <source>%1 changes nothing in the %2 format</source>
        <translation>%1 ändert im Format %2 nichts</translation>
    </message>
    <message>
        <source>say what to find</source>
        <translation>angeben, was gesucht wird</translation>
    </message>
    <message>
        <source>no level, board or tile uses &quot;%1&quot;</source>
        <translation>kein Level, kein Spielbrett und keine Kachel verwendet „%1“</translation>
    </message>
    <message>
        <source>List the levels, boards and tiles of a project that use something</source>
        <translation>Die Level, Spielbretter und Kacheln eines Projekts auflisten, die etwas verwenden</translation>
    </message>
    <message>
        <source>An entry&apos;s name or key, an object type, or the path of a sprite</source>
        <translation>Name oder Schlüssel eines Eintrags, ein Objekttyp oder der Pfad eines Sprites</translation>
    </message>
    <message>
        <source>--config is only for level JSON</source>
        <translation>--config gilt nur für Level-JSON</translation>
    </message>
    <message>
        <source>--config is required for level JSON</source>
        <translation>für Level-JSON ist --config erforderlich</translation>
    </message>
    <message>
        <source>Make a project of a Tiled, LDtk, Aseprite or OpenRaster file, or an image of level JSON</source>
        <translation>Aus einer Tiled-, LDtk-, Aseprite- oder OpenRaster-Datei ein Projekt machen oder aus Level-JSON ein Bild</translation>
    </message>
    <message>
        <source>The map, world, project or level JSON to read</source>
        <translation>Die zu lesende Karte, Welt, Projekt- oder Level-JSON-Datei</translation>
    </message>
    <message>
        <source>For level JSON, the legend that gives the colours</source>
        <translation>Bei Level-JSON die Legende, die die Farben liefert</translation>
    </message>
    <message>
        <source>The folder of the new project; for level JSON, the image</source>
        <translation>Der Ordner des neuen Projekts; bei Level-JSON das Bild</translation>
    </message>
    <message>
        <source>Write into a folder that is not empty, or replace the image</source>
        <translation>In einen nicht leeren Ordner schreiben oder das Bild ersetzen</translation>
    </message>
    <message>
        <source>Wrote %1, with %2, %3 and %4. &quot;tilewright-cli build&quot; exports to export/.</source>
        <translation>%1 geschrieben; Inhalt: %2, %3 und %4. &quot;tilewright-cli build&quot; exportiert nach export/.</translation>
    </message>
    <message numerus="yes">
        <source>%n level(s)</source>
        <translation>
            <numerusform>%n Level</numerusform>
            <numerusform>%n Level</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n board(s)</source>
        <translation>
            <numerusform>%n Spielbrett</numerusform>
            <numerusform>%n Spielbretter</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s)</source>
        <translation>
            <numerusform>%n Kachel</numerusform>
            <numerusform>%n Kacheln</numerusform>
        </translation>
    </message>
    <message>
        <source>Make a folder a project</source>
        <translation>Einen Ordner zum Projekt machen</translation>
    </message>
    <message>
        <source>The folder to look through (default: the working folder)</source>
        <translation>Der zu durchsuchende Ordner (Standard: der Arbeitsordner)</translation>
    </message>
    <message>
        <source>Learn rules from tiles that were laid by hand</source>
        <translation>Regeln aus von Hand gelegten Kacheln lernen</translation>
    </message>
    <message>
        <source>The level files that are the examples</source>
        <translation>Die Leveldateien, die als Beispiele dienen</translation>
    </message>
    <message>
        <source>The layer of plain values</source>
        <translation>Die Ebene mit den reinen Werten</translation>
    </message>
    <message>
        <source>The layer of tiles over it</source>
        <translation>Die Ebene mit den Kacheln darüber</translation>
    </message>
    <message>
        <source>The rule file to write</source>
        <translation>Die zu schreibende Regeldatei</translation>
    </message>
    <message>
        <source>Convert a colour-coded image or a level file</source>
        <translation>Ein farbcodiertes Bild oder eine Leveldatei umwandeln</translation>
    </message>
    <message>
        <source>The level to convert (default: img.png)</source>
        <translation>Das umzuwandelnde Level (Standard: img.png)</translation>
    </message>
    <message>
        <source>Convert every level in a folder</source>
        <translation>Alle Level eines Ordners umwandeln</translation>
    </message>
    <message>
        <source>Merge two people&apos;s changes to a level image, as a driver for git</source>
        <translation>Die Änderungen zweier Personen an einem Levelbild zusammenführen, als Treiber für git</translation>
    </message>
    <message>
        <source>The image that both started from</source>
        <translation>Das Bild, von dem beide ausgingen</translation>
    </message>
    <message>
        <source>Our version, which the result replaces</source>
        <translation>Unsere Version, die durch das Ergebnis ersetzt wird</translation>
    </message>
    <message>
        <source>Their version</source>
        <translation>Die andere Version</translation>
    </message>
    <message>
        <source>Find out whether a level can be finished</source>
        <translation>Herausfinden, ob ein Level zu schaffen ist</translation>
    </message>
    <message>
        <source>An image or a level file</source>
        <translation>Ein Bild oder eine Leveldatei</translation>
    </message>
    <message>
        <source>The legend, in place of the level&apos;s own</source>
        <translation>Die Legende anstelle der eigenen des Levels</translation>
    </message>
    <message>
        <source>A .json or .png file (default: JSON on standard output)</source>
        <translation>Eine .json- oder .png-Datei (Standard: JSON auf der Standardausgabe)</translation>
    </message>
    <message>
        <source>Would change %1</source>
        <translation>Würde %1 ändern</translation>
    </message>
    <message>
        <source>Changed %1</source>
        <translation>%1 geändert</translation>
    </message>
    <message>
        <source>Change an entry&apos;s colour in its legend and in every level</source>
        <translation>Die Farbe eines Eintrags in seiner Legende und in allen Leveln ändern</translation>
    </message>
    <message>
        <source>The entry&apos;s colour or name</source>
        <translation>Farbe oder Name des Eintrags</translation>
    </message>
    <message>
        <source>Its new colour, as rrggbb or rrggbbaa</source>
        <translation>Seine neue Farbe, als rrggbb oder rrggbbaa</translation>
    </message>
    <message>
        <source>Only list the files that would change</source>
        <translation>Nur die Dateien auflisten, die sich ändern würden</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a colour such as ff8800</source>
        <translation>„%1“ ist keine Farbe wie ff8800</translation>
    </message>
    <message>
        <source>name it with --data</source>
        <translation>mit --data angeben</translation>
    </message>
    <message>
        <source>would move %1 to %2</source>
        <translation>würde %1 nach %2 verschieben</translation>
    </message>
    <message>
        <source>moved %1 to %2</source>
        <translation>%1 nach %2 verschoben</translation>
    </message>
    <message>
        <source>still named in %1</source>
        <translation>noch genannt in %1</translation>
    </message>
    <message>
        <source>Rename or move art, and mend the tiles that use it</source>
        <translation>Grafiken umbenennen oder verschieben und die Kacheln anpassen, die sie verwenden</translation>
    </message>
    <message>
        <source>A picture or a group&apos;s folder, as a path in the User Data Folder</source>
        <translation>Ein Bild oder der Ordner einer Gruppe, als Pfad im Benutzerdatenordner</translation>
    </message>
    <message>
        <source>Its new path</source>
        <translation>Der neue Pfad</translation>
    </message>
    <message>
        <source>The User Data Folder (default: the nearest one above OLD)</source>
        <translation>Der Benutzerdatenordner (Standard: der nächste oberhalb von OLD)</translation>
    </message>
    <message>
        <source>Usage: tilewright [FILE|FOLDER...]
Opens projects, levels, boards, Tile Files and scripts in the editor.

Example:
  tilewright cave.png
</source>
        <translation>Aufruf: tilewright [FILE|FOLDER...]
Öffnet Projekte, Level, Spielbretter, Kacheldateien und Skripte im Editor.

Beispiel:
  tilewright cave.png
</translation>
    </message>
    <message>
        <source>the order of &quot;%1&quot; lists %2 pieces, and its layout of %3 has %4</source>
        <translation>die Reihenfolge von „%1“ nennt %2 Teile, das Layout %3 hat aber %4</translation>
    </message>
    <message>
        <source>list a piece of the sheet for each one of the layout</source>
        <translation>für jedes Teil des Layouts ein Teil des Spritesheets nennen</translation>
    </message>
    <message>
        <source>the sheets of &quot;%1&quot; differ in size: %2 is not like the first</source>
        <translation>die Spritesheets von „%1“ sind verschieden groß: %2 weicht vom ersten ab</translation>
    </message>
    <message>
        <source>the sheet of &quot;%1&quot; has no size</source>
        <translation>das Spritesheet von „%1“ hat keine Größe</translation>
    </message>
    <message>
        <source>give it the &quot;size&quot; of one piece, as [width, height]</source>
        <translation>mit &quot;size&quot; die Größe eines Teils angeben, als [Breite, Höhe]</translation>
    </message>
    <message>
        <source>for another layout, give the sheet&apos;s &quot;size&quot; and an &quot;order&quot;</source>
        <translation>für ein anderes Layout &quot;size&quot; und &quot;order&quot; des Spritesheets angeben</translation>
    </message>
    <message>
        <source>the sheet of &quot;%1&quot; has more pieces than the limit of %2</source>
        <translation>das Spritesheet von „%1“ hat mehr Teile als das Limit von %2</translation>
    </message>
    <message>
        <source>the sheet %1 is %2 pixels, which does not divide into pieces of %3</source>
        <translation>das Spritesheet %1 hat %2 Pixel und lässt sich nicht in Teile von %3 zerlegen</translation>
    </message>
    <message>
        <source>check its size, margin and spacing, or leave the rest out with a &quot;frame&quot;</source>
        <translation>Größe, Rand und Abstand prüfen oder den Rest mit &quot;frame&quot; weglassen</translation>
    </message>
    <message>
        <source>piece %1 is past the end of the sheet of &quot;%2&quot;, and draws nothing</source>
        <translation>Teil %1 liegt hinter dem Ende des Spritesheets von „%2“ und zeichnet nichts</translation>
    </message>
    <message>
        <source>its pieces are numbered from 0 to %1</source>
        <translation>seine Teile sind von 0 bis %1 nummeriert</translation>
    </message>
    <message>
        <source>the pieces of %1 come out %2 pixels, another shape than the cell&apos;s %3, since a layout of %4 is expected</source>
        <translation>die Teile von %1 ergeben %2 Pixel, eine andere Form als die Zelle mit %3, da ein Layout von %4 erwartet wird</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is to be drawn over %2, which has no entry</source>
        <translation>„%1“ soll über %2 gezeichnet werden, wofür es keinen Eintrag gibt</translation>
    </message>
    <message>
        <source>give &quot;under&quot; the key of an entry</source>
        <translation>bei &quot;under&quot; den Schlüssel eines Eintrags angeben</translation>
    </message>
    <message>
        <source>%1, at (%2, %3) of the layer &quot;%4&quot;</source>
        <translation>%1, bei (%2, %3) der Ebene „%4“</translation>
    </message>
    <message>
        <source>text such as &quot;%1&quot; gets a leading &apos;, so that a spreadsheet does not take it for a formula</source>
        <translation>Text wie „%1“ erhält ein führendes &apos;, damit eine Tabellenkalkulation ihn nicht für eine Formel hält</translation>
    </message>
    <message>
        <source>use --verbatim to leave it</source>
        <translation>mit --verbatim bleibt er unverändert</translation>
    </message>
    <message>
        <source>it is read-only</source>
        <translation>sie ist schreibgeschützt</translation>
    </message>
    <message>
        <source>this line is neither UTF-8 nor UTF-16 with a byte order mark</source>
        <translation>diese Zeile ist weder UTF-8 noch UTF-16 mit Byte-Order-Mark</translation>
    </message>
    <message>
        <source>this line is not UTF-8, so the whole file is read as Windows-1252</source>
        <translation>diese Zeile ist kein UTF-8, daher wird die ganze Datei als Windows-1252 gelesen</translation>
    </message>
    <message>
        <source>if letters come out wrong, retype this line and save the file as UTF-8</source>
        <translation>bei falschen Buchstaben diese Zeile neu eingeben und die Datei als UTF-8 speichern</translation>
    </message>
    <message>
        <source>the file is past the limit of %1 MiB for text</source>
        <translation>die Datei überschreitet das Limit von %1 MiB für Text</translation>
    </message>
    <message>
        <source>the file unpacks to more than the limit of %1 MiB</source>
        <translation>die Datei überschreitet entpackt das Limit von %1 MiB</translation>
    </message>
    <message>
        <source>the id %1 is used twice</source>
        <translation>die ID %1 wird zweimal verwendet</translation>
    </message>
    <message>
        <source>expected either &quot;at&quot;, &quot;region&quot;, or &quot;add&quot; with &quot;color&quot; and perhaps &quot;size&quot; and &quot;id&quot;</source>
        <translation>erwartet wird &quot;at&quot;, &quot;region&quot; oder &quot;add&quot; mit &quot;color&quot; und eventuell &quot;size&quot; und &quot;id&quot;</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be the name of a field</source>
        <translation>„%1“ ist als Name eines Attributs nicht möglich</translation>
    </message>
    <message>
        <source>expected named values, in braces</source>
        <translation>benannte Werte in geschweiften Klammern erwartet</translation>
    </message>
    <message>
        <source>expected from, to, a text as kind, and true or false as one_way and removed</source>
        <translation>erwartet werden from, to, ein Text als kind sowie true oder false als one_way und removed</translation>
    </message>
    <message>
        <source>expected two different ids as &quot;from&quot; and &quot;to&quot;</source>
        <translation>zwei verschiedene IDs als &quot;from&quot; und &quot;to&quot; erwartet</translation>
    </message>
    <message>
        <source>expected [x, y], [x, y, id] or [colour, id]</source>
        <translation>[x, y], [x, y, ID] oder [Farbe, ID] erwartet</translation>
    </message>
    <message>
        <source>no line joins the square at %1 to those before it</source>
        <translation>keine Linie verbindet das Feld bei %1 mit den vorherigen</translation>
    </message>
    <message>
        <source>close the gap in the track, or take the square off the path</source>
        <translation>die Lücke in der Strecke schließen oder das Feld aus dem Pfad nehmen</translation>
    </message>
    <message>
        <source>one stretch of the track, from %1, touches %2 squares</source>
        <translation>ein Abschnitt der Strecke, ab %1, berührt %2 Felder</translation>
    </message>
    <message>
        <source>draw the markers over the track, with no outline in its colour</source>
        <translation>die Marker über die Strecke zeichnen, ohne Umriss in deren Farbe</translation>
    </message>
    <message>
        <source>a map of regions has no markers to paint</source>
        <translation>eine Regionenkarte hat keine Marker zum Malen</translation>
    </message>
    <message>
        <source>the map is past the limit of 100,000 regions</source>
        <translation>die Karte überschreitet das Limit von 100.000 Regionen</translation>
    </message>
    <message>
        <source>paint each region in one flat colour, or raise the smallest area</source>
        <translation>jede Region einfarbig malen oder die Mindestfläche erhöhen</translation>
    </message>
    <message>
        <source>lossy compression turns each region into many colours</source>
        <translation>verlustbehaftete Kompression macht aus jeder Region viele Farben</translation>
    </message>
    <message>
        <source>save the map as PNG</source>
        <translation>die Karte als PNG speichern</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is required</source>
        <translation>„%1“ ist erforderlich</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is %2, but must be %3</source>
        <translation>„%1“ ist %2, erwartet wird aber: %3</translation>
    </message>
    <message>
        <source>the link from %1 to %2 names the id %3, which no square has</source>
        <translation>die Verbindung von %1 nach %2 nennt die ID %3, die kein Feld hat</translation>
    </message>
    <message>
        <source>%1 %2, at %3: %4</source>
        <translation>%1 %2, bei %3: %4</translation>
    </message>
    <message>
        <source>the point map has moved, but its old markers fit the new ones in more than one way, so the corrections have not moved with it</source>
        <translation>die Punktkarte wurde verschoben, aber ihre alten Marker passen auf mehrere Arten zu den neuen, daher wurden die Korrekturen nicht mitverschoben</translation>
    </message>
    <message>
        <source>check each correction</source>
        <translation>jede Korrektur prüfen</translation>
    </message>
    <message>
        <source>the correction of the region %1 has no such region</source>
        <translation>zur Korrektur der Region %1 gibt es keine solche Region</translation>
    </message>
    <message>
        <source>the correction at %1 could belong to two markers</source>
        <translation>die Korrektur bei %1 könnte zu zwei Markern gehören</translation>
    </message>
    <message>
        <source>only an open route has a fixed end</source>
        <translation>nur eine offene Route hat ein festes Ende</translation>
    </message>
    <message>
        <source>choose that route, or leave the end out</source>
        <translation>diese Route wählen oder das Ende weglassen</translation>
    </message>
    <message>
        <source>the order names %1, which could be two squares</source>
        <translation>die Reihenfolge nennt %1, was auf zwei Felder passt</translation>
    </message>
    <message>
        <source>the square at %1 holds %2 large patches of different colours, so markers touch each other or a drawn track, or this is a map</source>
        <translation>das Feld bei %1 enthält %2 große Flächen verschiedener Farbe, also berühren Marker einander oder eine gezeichnete Strecke, oder dies ist eine Landkarte</translation>
    </message>
    <message>
        <source>name the track&apos;s colour with --lines, or read a map of countries with --regions</source>
        <translation>die Farbe der Strecke mit --lines angeben oder eine Länderkarte mit --regions lesen</translation>
    </message>
    <message>
        <source>leave a gap between them; for a drawn track use --lines, and for a map --regions</source>
        <translation>eine Lücke dazwischen lassen; für eine gezeichnete Strecke --lines verwenden, für eine Landkarte --regions</translation>
    </message>
    <message>
        <source>a CSV file holds one layer of cells, which &quot;%1&quot; is not</source>
        <translation>eine CSV-Datei enthält eine Zellebene, und „%1“ ist keine</translation>
    </message>
    <message>
        <source>name one layer that has an image</source>
        <translation>eine Ebene nennen, die ein Bild hat</translation>
    </message>
    <message>
        <source>expected &quot;auto&quot; or a whole number from 1 to %1</source>
        <translation>&quot;auto&quot; oder eine ganze Zahl von 1 bis %1 erwartet</translation>
    </message>
    <message>
        <source>Pixels a cell</source>
        <translation>Pixel je Zelle</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Reihenfolge</translation>
    </message>
    <message>
        <source>A square for each pixel</source>
        <translation>Ein Feld je Pixel</translation>
    </message>
    <message>
        <source>Smallest marker</source>
        <translation>Kleinster Marker</translation>
    </message>
    <message>
        <source>Width and height</source>
        <translation>Breite und Höhe</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>End an open route at the square nearest to this place</source>
        <translation>Eine offene Route auf dem Feld beenden, das dieser Stelle am nächsten liegt</translation>
    </message>
    <message>
        <source>No leading zeros</source>
        <translation>Keine führenden Nullen</translation>
    </message>
    <message>
        <source>Ids</source>
        <translation>IDs</translation>
    </message>
    <message>
        <source>Give each square an id</source>
        <translation>Jedem Feld eine ID geben</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Linien</translation>
    </message>
    <message>
        <source>The colour of a drawn track, or of the borders between regions</source>
        <translation>Die Farbe einer gezeichneten Strecke oder der Grenzen zwischen Regionen</translation>
    </message>
    <message>
        <source>Regions</source>
        <translation>Regionen</translation>
    </message>
    <message>
        <source>Read a map in which each colour is a region</source>
        <translation>Eine Karte lesen, in der jede Farbe eine Region ist</translation>
    </message>
    <message>
        <source>expected the name of a field</source>
        <translation>Name eines Attributs erwartet</translation>
    </message>
    <message>
        <source>Leave text that looks like a formula</source>
        <translation>Formelähnlichen Text belassen</translation>
    </message>
    <message>
        <source>Put no &apos; before text that a spreadsheet would take for a formula</source>
        <translation>Kein &apos; vor Text setzen, den eine Tabellenkalkulation für eine Formel hielte</translation>
    </message>
    <message>
        <source>Only these layers</source>
        <translation>Nur diese Ebenen</translation>
    </message>
    <message>
        <source>Keep only these layers, hidden or not</source>
        <translation>Nur diese Ebenen behalten, ob ausgeblendet oder nicht</translation>
    </message>
    <message>
        <source>For the engine</source>
        <translation>Für die Engine</translation>
    </message>
    <message>
        <source>Write what this engine&apos;s own reader needs</source>
        <translation>Schreiben, was der Importer dieser Engine braucht</translation>
    </message>
    <message>
        <source>Extrude tiles by</source>
        <translation>Kacheln erweitern um</translation>
    </message>
    <message>
        <source>Repeat each tile&apos;s edge pixels N times around it</source>
        <translation>Die Randpixel jeder Kachel N-mal um sie herum wiederholen</translation>
    </message>
    <message>
        <source>Share tilesets between levels</source>
        <translation>Tilesets zwischen Leveln teilen</translation>
    </message>
    <message>
        <source>With -d, write each tileset once for all the levels</source>
        <translation>Mit -d jedes Tileset nur einmal für alle Level schreiben</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>Scale the whole picture</source>
        <translation>Das ganze Bild skalieren</translation>
    </message>
    <message>
        <source>Grid lines</source>
        <translation>Rasterlinien</translation>
    </message>
    <message>
        <source>Draw the outline of each cell</source>
        <translation>Den Umriss jeder Zelle zeichnen</translation>
    </message>
    <message>
        <source>Coordinates</source>
        <translation>Koordinaten</translation>
    </message>
    <message>
        <source>Write each cell&apos;s column and row on it</source>
        <translation>Jede Zelle mit Spalte und Zeile beschriften</translation>
    </message>
    <message>
        <source>Label objects with</source>
        <translation>Objekte beschriften mit</translation>
    </message>
    <message>
        <source>Write this field of each object on it</source>
        <translation>Jedes Objekt mit diesem Attribut beschriften</translation>
    </message>
    <message>
        <source>Cell width in mm</source>
        <translation>Zellbreite in mm</translation>
    </message>
    <message>
        <source>How many millimetres wide a cell or a square is printed (default: 25.4, an inch)</source>
        <translation>Wie viele Millimeter breit eine Zelle oder ein Feld gedruckt wird (Standard: 25.4, ein Zoll)</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>The size of the pages (default: a4)</source>
        <translation>Die Größe der Seiten (Standard: a4)</translation>
    </message>
    <message>
        <source>expected a factor above 0, such as 0.5</source>
        <translation>Faktor über 0 erwartet, etwa 0.5</translation>
    </message>
    <message>
        <source>expected a number from %1 to %2</source>
        <translation>Zahl von %1 bis %2 erwartet</translation>
    </message>
    <message>
        <source>expected a list of names</source>
        <translation>Liste von Namen erwartet</translation>
    </message>
    <message>
        <source>PDF for Printing</source>
        <translation>PDF zum Drucken</translation>
    </message>
    <message>
        <source>Tiled Lua Map</source>
        <translation>Tiled-Karte (Lua)</translation>
    </message>
    <message>
        <source>Godot 4 Scene</source>
        <translation>Godot-4-Szene</translation>
    </message>
    <message>
        <source>Atlas</source>
        <translation>Atlas</translation>
    </message>
    <message>
        <source>Tiled World</source>
        <translation>Tiled-Welt</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Beschriftungen</translation>
    </message>
    <message>
        <source>Draw numbers, names, the route and the links</source>
        <translation>Nummern, Namen, die Route und die Verbindungen zeichnen</translation>
    </message>
    <message>
        <source>there is no layer &quot;%1&quot; among: %2</source>
        <translation>es gibt keine Ebene „%1“ unter: %2</translation>
    </message>
    <message>
        <source>Godot takes no metadata named &quot;%1&quot;, so such fields are in the dictionary &quot;fields&quot;</source>
        <translation>Godot erlaubt keine Metadaten namens „%1“, daher stehen solche Attribute im Dictionary &quot;fields&quot;</translation>
    </message>
    <message>
        <source>the layer &quot;%1&quot; is past Godot&apos;s limit of %2 cells a side</source>
        <translation>die Ebene „%1“ überschreitet Godots Limit von %2 Zellen je Seite</translation>
    </message>
    <message>
        <source>split the level</source>
        <translation>das Level aufteilen</translation>
    </message>
    <message>
        <source>the cell is %1 pixels, and Godot steps hexes by exactly three quarters of a cell, so they drift from their places</source>
        <translation>die Zelle hat %1 Pixel, und Godot versetzt Hexfelder um genau drei Viertel einer Zelle, daher verrutschen sie</translation>
    </message>
    <message>
        <source>set a &quot;cell&quot; whose sides 4 divides, and no &quot;side&quot;</source>
        <translation>&quot;cell&quot; mit durch 4 teilbaren Seiten festlegen und &quot;side&quot; weglassen</translation>
    </message>
    <message>
        <source>the cell is %1 pixels, so Godot puts some cells on half pixels</source>
        <translation>die Zelle hat %1 Pixel, daher setzt Godot manche Zellen auf halbe Pixel</translation>
    </message>
    <message>
        <source>the file %1 was not found</source>
        <translation>die Datei %1 wurde nicht gefunden</translation>
    </message>
    <message>
        <source>put it there, and import again</source>
        <translation>dort ablegen und erneut importieren</translation>
    </message>
    <message>
        <source>the level &quot;%1&quot; has more layers than the limit of %2</source>
        <translation>das Level „%1“ hat mehr Ebenen als das Limit von %2</translation>
    </message>
    <message>
        <source>the level &quot;%1&quot; has more objects than the limit of %2</source>
        <translation>das Level „%1“ hat mehr Objekte als das Limit von %2</translation>
    </message>
    <message numerus="yes">
        <source>%n times</source>
        <translation>
            <numerusform>%n-mal</numerusform>
            <numerusform>%n-mal</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, and %n more</source>
        <translation>
            <numerusform>%1 und %n weitere Stelle</numerusform>
            <numerusform>%1 und %n weitere Stellen</numerusform>
        </translation>
    </message>
    <message>
        <source>its legend would be past the limit of %1 MiB for text</source>
        <translation>seine Legende würde das Limit von %1 MiB für Text überschreiten</translation>
    </message>
    <message>
        <source>this is a file, not a folder</source>
        <translation>dies ist eine Datei, kein Ordner</translation>
    </message>
    <message>
        <source>this is not a Tiled, LDtk, Aseprite or OpenRaster file</source>
        <translation>dies ist keine Tiled-, LDtk-, Aseprite- oder OpenRaster-Datei</translation>
    </message>
    <message>
        <source>for level JSON, name its legend with -c</source>
        <translation>bei Level-JSON die Legende mit -c angeben</translation>
    </message>
    <message>
        <source>this folder is not empty</source>
        <translation>dieser Ordner ist nicht leer</translation>
    </message>
    <message>
        <source>choose another, or use --force to write into it</source>
        <translation>einen anderen wählen oder mit --force hineinschreiben</translation>
    </message>
    <message>
        <source>Tile Files are not copied, so the legend names them where they are</source>
        <translation>Kacheldateien werden nicht kopiert, daher nennt die Legende sie an ihrem Ort</translation>
    </message>
    <message>
        <source>the legend has only the %1 commonest colours</source>
        <translation>die Legende enthält nur die %1 häufigsten Farben</translation>
    </message>
    <message>
        <source>no legend lies beside it, so its colours were numbered from the commonest</source>
        <translation>daneben liegt keine Legende, daher wurden die Farben nach Häufigkeit nummeriert</translation>
    </message>
    <message>
        <source>only the first frame is imported</source>
        <translation>nur der erste Frame wird importiert</translation>
    </message>
    <message>
        <source>art that is not in a tileset image, such as LDtk&apos;s own icons, is left out</source>
        <translation>Grafiken außerhalb eines Tileset-Bildes, etwa LDtks eigene Symbole, werden weggelassen</translation>
    </message>
    <message>
        <source>art that one entity has for itself is cropped to its box</source>
        <translation>die eigene Grafik einer Entität wird auf deren Rahmen zugeschnitten</translation>
    </message>
    <message>
        <source>the art of a very large entity is stretched to its box</source>
        <translation>die Grafik einer sehr großen Entität wird auf deren Rahmen gestreckt</translation>
    </message>
    <message>
        <source>an entity whose name is taken gets no type</source>
        <translation>eine Entität, deren Name vergeben ist, erhält keinen Typ</translation>
    </message>
    <message>
        <source>a reference to an entity that is gone is left out</source>
        <translation>ein Verweis auf eine nicht mehr vorhandene Entität wird weggelassen</translation>
    </message>
    <message>
        <source>an entity past the limit of coordinates is moved to the level&apos;s corner</source>
        <translation>eine Entität jenseits des Koordinatenlimits wird in die Ecke des Levels verschoben</translation>
    </message>
    <message>
        <source>the worlds become one, each below the one before</source>
        <translation>die Welten werden zu einer, jede unter der vorherigen</translation>
    </message>
    <message>
        <source>a level&apos;s place in the world is rounded to whole cells</source>
        <translation>die Position eines Levels in der Welt wird auf ganze Zellen gerundet</translation>
    </message>
    <message>
        <source>the world has no depths, so a level&apos;s becomes its property &quot;worldDepth&quot;</source>
        <translation>die Welt kennt keine Tiefen, daher wird die eines Levels zu seiner Eigenschaft &quot;worldDepth&quot;</translation>
    </message>
    <message>
        <source>parallax moves a layer, but does not scale it</source>
        <translation>Parallaxe bewegt eine Ebene, skaliert sie aber nicht</translation>
    </message>
    <message>
        <source>rules also draw under the tiles of another layer</source>
        <translation>Regeln zeichnen auch unter den Kacheln einer anderen Ebene</translation>
    </message>
    <message>
        <source>rules do not follow their layer&apos;s tile pivot</source>
        <translation>Regeln folgen nicht dem Kachel-Pivot ihrer Ebene</translation>
    </message>
    <message>
        <source>tiles whose rules or whose tileset image are gone are left out</source>
        <translation>Kacheln, deren Regeln oder Tileset-Bild fehlen, werden weggelassen</translation>
    </message>
    <message>
        <source>a layer of values is cropped to the size of the main layer</source>
        <translation>eine Werteebene wird auf die Größe der Hauptebene zugeschnitten</translation>
    </message>
    <message>
        <source>tiles that lie outside the level, or are not in a tileset image, are left out</source>
        <translation>Kacheln außerhalb des Levels oder eines Tileset-Bildes werden weggelassen</translation>
    </message>
    <message>
        <source>a layer of rules without a tileset image or a source is left out</source>
        <translation>eine Regelebene ohne Tileset-Bild oder Quelle wird weggelassen</translation>
    </message>
    <message numerus="yes">
        <source>the rules of the layer &quot;%1&quot; in &quot;%2&quot; differ from what LDtk saved in %n tile(s)</source>
        <translation>
            <numerusform>die Regeln der Ebene „%1“ in „%2“ weichen in %n Kachel von dem ab, was LDtk gespeichert hat</numerusform>
            <numerusform>die Regeln der Ebene „%1“ in „%2“ weichen in %n Kacheln von dem ab, was LDtk gespeichert hat</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 as saved</source>
        <translation>%1 wie gespeichert</translation>
    </message>
    <message>
        <source>the hidden layer &quot;%1&quot; shows the saved ones</source>
        <translation>die ausgeblendete Ebene „%1“ zeigt die gespeicherten</translation>
    </message>
    <message>
        <source>layer &quot;%1&quot; of &quot;%2&quot;</source>
        <translation>Ebene „%1“ von „%2“</translation>
    </message>
    <message>
        <source>the project&apos;s files together are past the limit of 256 MiB</source>
        <translation>die Dateien des Projekts überschreiten zusammen das Limit von 256 MiB</translation>
    </message>
    <message>
        <source>this is one level of an LDtk project</source>
        <translation>dies ist ein einzelnes Level eines LDtk-Projekts</translation>
    </message>
    <message>
        <source>import the project&apos;s .ldtk file</source>
        <translation>die .ldtk-Datei des Projekts importieren</translation>
    </message>
    <message>
        <source>this LDtk project has no list of layers</source>
        <translation>dieses LDtk-Projekt hat keine Ebenenliste</translation>
    </message>
    <message>
        <source>this LDtk project has no levels</source>
        <translation>dieses LDtk-Projekt hat keine Level</translation>
    </message>
    <message>
        <source>this level has no list of layers</source>
        <translation>dieses Level hat keine Ebenenliste</translation>
    </message>
    <message>
        <source>the layer &quot;%1&quot; has no definition in the project</source>
        <translation>die Ebene „%1“ ist im Projekt nicht definiert</translation>
    </message>
    <message>
        <source>the layer &quot;%1&quot; has more cells than the limit of %2</source>
        <translation>die Ebene „%1“ hat mehr Zellen als das Limit von %2</translation>
    </message>
    <message>
        <source>the layer &quot;%1&quot; should have %2 numbers, one for each cell</source>
        <translation>die Ebene „%1“ sollte %2 Zahlen haben, eine je Zelle</translation>
    </message>
    <message>
        <source>this tileset has more tiles than the limit of %1</source>
        <translation>dieses Tileset hat mehr Kacheln als das Limit von %1</translation>
    </message>
    <message>
        <source>LDtk&apos;s points lie on whole cells, so those of these fields were rounded</source>
        <translation>LDtks Punkte liegen auf ganzen Zellen, daher wurden die dieser Attribute gerundet</translation>
    </message>
    <message>
        <source>LDtk&apos;s rules need pieces of the cell&apos;s size, sets that share no value and ids that differ, so these layers became plain tiles</source>
        <translation>LDtks Regeln brauchen Teile in Zellgröße, Mengen ohne gemeinsame Werte und verschiedene IDs, daher wurden diese Ebenen zu einfachen Kacheln</translation>
    </message>
    <message>
        <source>LDtk&apos;s entities are upright boxes, so &quot;rotation&quot; and &quot;points&quot; became fields of these types</source>
        <translation>LDtks Entitäten sind aufrechte Rechtecke, daher wurden &quot;rotation&quot; und &quot;points&quot; zu Attributen dieser Typen</translation>
    </message>
    <message>
        <source>LDtk has no hex or isometric grids, so it will show the cells as squares, without art</source>
        <translation>LDtk hat keine Hex- oder isometrischen Raster und zeigt die Zellen daher als Quadrate ohne Grafik</translation>
    </message>
    <message>
        <source>LDtk&apos;s cells are square, so the art is left out</source>
        <translation>LDtks Zellen sind quadratisch, daher werden die Grafiken weggelassen</translation>
    </message>
    <message>
        <source>LDtk&apos;s layers have no properties, so those of these are left out</source>
        <translation>LDtks Ebenen haben keine Eigenschaften, daher entfallen sie bei diesen</translation>
    </message>
    <message>
        <source>LDtk&apos;s names hold only Latin letters, digits and single underscores, so these were changed</source>
        <translation>LDtks Namen enthalten nur lateinische Buchstaben, Ziffern und einzelne Unterstriche, daher wurden diese geändert</translation>
    </message>
    <message>
        <source>references to objects that are not in the export are left empty, in these fields</source>
        <translation>Verweise auf Objekte außerhalb des Exports bleiben in diesen Attributen leer</translation>
    </message>
    <message>
        <source>LDtk holds only whole numbers from 0 up, so these values were remapped</source>
        <translation>LDtk speichert nur ganze Zahlen ab 0, daher wurden diese Werte neu zugeordnet</translation>
    </message>
    <message>
        <source>nothing has the field &quot;%1&quot;, so there are no labels</source>
        <translation>nichts hat das Attribut „%1“, daher gibt es keine Beschriftungen</translation>
    </message>
    <message>
        <source>%1 by %2 pages, %3 x %4 mm in all</source>
        <translation>%1 mal %2 Seiten, insgesamt %3 x %4 mm</translation>
    </message>
    <message>
        <source>%1: %2. Print at 100%, where a cell is %3 mm wide.</source>
        <translation>%1: %2. Mit 100 % drucken, dann ist eine Zelle %3 mm breit.</translation>
    </message>
    <message>
        <source>at %1 mm a cell this takes %2 pages, past the limit of %3</source>
        <translation>bei %1 mm je Zelle sind %2 Seiten nötig, mehr als das Limit von %3</translation>
    </message>
    <message>
        <source>use a smaller zoom (--zoom)</source>
        <translation>einen kleineren Zoom verwenden (--zoom)</translation>
    </message>
    <message>
        <source>Tiled and engines mix half-transparent layers in sRGB, and so a little darker than the art view</source>
        <translation>Tiled und Engines mischen halbtransparente Ebenen in sRGB und damit etwas dunkler als die Grafikansicht</translation>
    </message>
    <message>
        <source>set &quot;blend&quot;: &quot;srgb&quot; in the legend to see it as they do</source>
        <translation>in der Legende &quot;blend&quot;: &quot;srgb&quot; setzen, um es wie dort zu sehen</translation>
    </message>
    <message>
        <source>the export to %1 would replace this file, which Tilewright did not write</source>
        <translation>der Export nach %1 würde diese Datei ersetzen, die Tilewright nicht geschrieben hat</translation>
    </message>
    <message>
        <source>choose another target, or move the file away</source>
        <translation>ein anderes Ziel wählen oder die Datei verschieben</translation>
    </message>
    <message>
        <source>art that overlaps in the layer &quot;%1&quot; may be drawn in another order, since keeping it would take too many tile layers</source>
        <translation>überlappende Grafiken der Ebene „%1“ werden eventuell in anderer Reihenfolge gezeichnet, da sonst zu viele Kachelebenen nötig wären</translation>
    </message>
    <message>
        <source>split the level, or keep art inside its cell</source>
        <translation>das Level aufteilen oder Grafiken in ihrer Zelle halten</translation>
    </message>
    <message>
        <source>the layer &quot;%1&quot; has so many colours without art that those of one value share a tile</source>
        <translation>die Ebene „%1“ hat so viele Farben ohne Grafik, dass sich die mit gleichem Wert eine Kachel teilen</translation>
    </message>
    <message>
        <source>the layer &quot;%1&quot; has cells of another size than the map&apos;s, so its tiles are objects</source>
        <translation>die Ebene „%1“ hat eine andere Zellgröße als die Karte, daher sind ihre Kacheln Objekte</translation>
    </message>
    <message>
        <source>the cell is %1x%2 pixels, and Tiled may round the odd sides of a diamond down</source>
        <translation>die Zelle hat %1x%2 Pixel, und Tiled rundet ungerade Seiten einer Raute eventuell ab</translation>
    </message>
    <message>
        <source>STI ignores the height of art on hexes and diamonds, so what is taller or shorter than its cell is drawn out of place</source>
        <translation>STI ignoriert die Höhe von Grafiken auf Hexfeldern und Rauten, daher wird versetzt gezeichnet, was höher oder niedriger als seine Zelle ist</translation>
    </message>
    <message>
        <source>draw the tiles yourself, or cut the art to the cell with a &quot;frame&quot;</source>
        <translation>die Kacheln selbst zeichnen oder die Grafik mit &quot;frame&quot; auf die Zelle zuschneiden</translation>
    </message>
    <message>
        <source>STI draws a layer one tileset at a time, so art that sticks out of its cell may be covered by its neighbours</source>
        <translation>STI zeichnet eine Ebene Tileset für Tileset, daher können Grafiken, die aus ihrer Zelle ragen, von Nachbarn verdeckt werden</translation>
    </message>
    <message>
        <source>paint such art on a layer of its own</source>
        <translation>solche Grafiken auf eine eigene Ebene malen</translation>
    </message>
    <message>
        <source>Phaser 3 does not play the animations of tiles, and shows their first frames</source>
        <translation>Phaser 3 spielt Kachelanimationen nicht ab und zeigt ihren ersten Frame</translation>
    </message>
    <message>
        <source>Phaser 3 puts objects out of place on an isometric map</source>
        <translation>Phaser 3 setzt Objekte auf einer isometrischen Karte an die falsche Stelle</translation>
    </message>
    <message>
        <source>use Phaser 4.3 or later</source>
        <translation>Phaser 4.3 oder neuer verwenden</translation>
    </message>
    <message>
        <source>Phaser leaves out large tiles whose cells are just outside the camera&apos;s view</source>
        <translation>Phaser lässt große Kacheln weg, deren Zellen knapp außerhalb des Kamerabilds liegen</translation>
    </message>
    <message>
        <source>call setCullPadding(%1, %1) on each tile layer</source>
        <translation>für jede Kachelebene setCullPadding(%1, %1) aufrufen</translation>
    </message>
    <message>
        <source>Phaser reads Tiled maps only as JSON</source>
        <translation>Phaser liest Tiled-Karten nur als JSON</translation>
    </message>
    <message>
        <source>use the format tmj</source>
        <translation>das Format tmj verwenden</translation>
    </message>
    <message>
        <source>the compression &quot;%1&quot; is not known</source>
        <translation>die Kompression „%1“ ist unbekannt</translation>
    </message>
    <message numerus="yes">
        <source>its data is damaged, or does not unpack to the limit that its size sets, %n tiles</source>
        <translation>
            <numerusform>ihre Daten sind beschädigt oder ergeben entpackt nicht das durch ihre Größe gesetzte Limit von %n Kachel</numerusform>
            <numerusform>ihre Daten sind beschädigt oder ergeben entpackt nicht das durch ihre Größe gesetzte Limit von %n Kacheln</numerusform>
        </translation>
    </message>
    <message>
        <source>a layer&apos;s data holds something other than tile numbers</source>
        <translation>die Daten einer Ebene enthalten etwas anderes als Kachelnummern</translation>
    </message>
    <message>
        <source>it has %1 tiles, but its size is %2x%3</source>
        <translation>sie hat %1 Kacheln, ihre Größe ist aber %2x%3</translation>
    </message>
    <message>
        <source>the layer &quot;%1&quot; cannot be read: %2</source>
        <translation>die Ebene „%1“ kann nicht gelesen werden: %2</translation>
    </message>
    <message>
        <source>object %1</source>
        <translation>Objekt %1</translation>
    </message>
    <message>
        <source>an object whose id another has got a new one</source>
        <translation>ein Objekt mit bereits vergebener ID hat eine neue erhalten</translation>
    </message>
    <message>
        <source>this is not an object template</source>
        <translation>dies ist keine Objektvorlage</translation>
    </message>
    <message>
        <source>capsules became rectangles</source>
        <translation>Kapseln wurden zu Rechtecken</translation>
    </message>
    <message>
        <source>a property refers to an object that the map does not have</source>
        <translation>eine Eigenschaft verweist auf ein Objekt, das die Karte nicht hat</translation>
    </message>
    <message>
        <source>text objects keep their words in the field &quot;text&quot;, but not their font, and are not drawn</source>
        <translation>Textobjekte behalten ihren Wortlaut im Attribut &quot;text&quot;, nicht aber ihre Schrift, und werden nicht gezeichnet</translation>
    </message>
    <message>
        <source>the opacity of single objects is not kept</source>
        <translation>die Deckkraft einzelner Objekte bleibt nicht erhalten</translation>
    </message>
    <message>
        <source>objects whose tile no tileset has became rectangles</source>
        <translation>Objekte, deren Kachel in keinem Tileset ist, wurden zu Rechtecken</translation>
    </message>
    <message>
        <source>the object %1 reaches past the limit of %2 cells</source>
        <translation>das Objekt %1 reicht über das Limit von %2 Zellen hinaus</translation>
    </message>
    <message>
        <source>layer &quot;%1&quot;</source>
        <translation>Ebene „%1“</translation>
    </message>
    <message>
        <source>blend modes are not kept</source>
        <translation>Mischmodi bleiben nicht erhalten</translation>
    </message>
    <message>
        <source>the map has no size</source>
        <translation>die Karte hat keine Größe</translation>
    </message>
    <message>
        <source>the map has more layers than the limit of %1</source>
        <translation>die Karte hat mehr Ebenen als das Limit von %1</translation>
    </message>
    <message>
        <source>the map has no tile size</source>
        <translation>die Karte hat keine Kachelgröße</translation>
    </message>
    <message>
        <source>the skew of an oblique map is not kept</source>
        <translation>die Scherung einer schiefen Karte bleibt nicht erhalten</translation>
    </message>
    <message>
        <source>the orientation &quot;%1&quot; is not known</source>
        <translation>die Ausrichtung „%1“ ist unbekannt</translation>
    </message>
    <message>
        <source>tiles outside the map are not kept</source>
        <translation>Kacheln außerhalb der Karte bleiben nicht erhalten</translation>
    </message>
    <message>
        <source>image layers with no image became empty object layers</source>
        <translation>Bildebenen ohne Bild wurden zu leeren Objektebenen</translation>
    </message>
    <message>
        <source>offsets are rounded to whole pixels</source>
        <translation>Versätze werden auf ganze Pixel gerundet</translation>
    </message>
    <message>
        <source>tints are painted into copies of the art</source>
        <translation>Tönungen werden in Kopien der Grafiken gemalt</translation>
    </message>
    <message>
        <source>tiles that overlap are drawn from the top left, not in the map&apos;s render order</source>
        <translation>überlappende Kacheln werden von oben links gezeichnet, nicht in der Renderreihenfolge der Karte</translation>
    </message>
    <message>
        <source>the parallax origin is not kept</source>
        <translation>der Parallaxe-Ursprung bleibt nicht erhalten</translation>
    </message>
    <message>
        <source>the level starts at the map&apos;s cell (%1, %2)</source>
        <translation>das Level beginnt bei der Zelle (%1, %2) der Karte</translation>
    </message>
    <message>
        <source>a tile&apos;s number must be from 1 up to the limit of %1</source>
        <translation>die Nummer einer Kachel muss zwischen 1 und dem Limit von %1 liegen</translation>
    </message>
    <message>
        <source>there are more kinds of turned hexes than the limit of %1</source>
        <translation>es gibt mehr Arten gedrehter Hexfelder als das Limit von %1</translation>
    </message>
    <message>
        <source>tiles that no tileset has keep their numbers, and draw nothing</source>
        <translation>Kacheln, die in keinem Tileset sind, behalten ihre Nummern und zeichnen nichts</translation>
    </message>
    <message>
        <source>tile %1</source>
        <translation>Kachel %1</translation>
    </message>
    <message>
        <source>hexes that are turned by 60 or 120 degrees became pieces of their own</source>
        <translation>um 60 oder 120 Grad gedrehte Hexfelder wurden zu eigenen Teilen</translation>
    </message>
    <message>
        <source>this is not one of Tiled&apos;s files</source>
        <translation>dies ist keine Tiled-Datei</translation>
    </message>
    <message>
        <source>the pattern &quot;%1&quot; must be a regular expression with two captures</source>
        <translation>das Muster „%1“ muss ein regulärer Ausdruck mit zwei Gruppen sein</translation>
    </message>
    <message>
        <source>the world has no maps</source>
        <translation>die Welt hat keine Karten</translation>
    </message>
    <message>
        <source>maps with another grid or tile size than the first are not placed in the world</source>
        <translation>Karten mit anderem Raster oder anderer Kachelgröße als die erste werden nicht in der Welt platziert</translation>
    </message>
    <message>
        <source>maps past the limit of %1 cells are not placed in the world</source>
        <translation>Karten jenseits des Limits von %1 Zellen werden nicht in der Welt platziert</translation>
    </message>
    <message>
        <source>places in the world are rounded to whole cells</source>
        <translation>Positionen in der Welt werden auf ganze Zellen gerundet</translation>
    </message>
    <message>
        <source>a map that the world has twice is placed once</source>
        <translation>eine Karte, die zweimal in der Welt vorkommt, wird einmal platziert</translation>
    </message>
    <message>
        <source>this is a tileset or a template, not a map</source>
        <translation>dies ist ein Tileset oder eine Vorlage, keine Karte</translation>
    </message>
    <message>
        <source>import a map that uses it</source>
        <translation>eine Karte importieren, die diese Datei verwendet</translation>
    </message>
    <message>
        <source>this is not a tileset</source>
        <translation>dies ist kein Tileset</translation>
    </message>
    <message>
        <source>the tileset &quot;%1&quot; has no tile size</source>
        <translation>das Tileset „%1“ hat keine Kachelgröße</translation>
    </message>
    <message>
        <source>the tileset &quot;%1&quot; has more tiles than the limit of %2</source>
        <translation>das Tileset „%1“ hat mehr Kacheln als das Limit von %2</translation>
    </message>
    <message>
        <source>tileset &quot;%1&quot;</source>
        <translation>Tileset „%1“</translation>
    </message>
    <message>
        <source>terrain sets are not kept, though the tiles laid with them are</source>
        <translation>Terrain-Sets bleiben nicht erhalten, wohl aber die damit gelegten Kacheln</translation>
    </message>
    <message>
        <source>the collision shapes of tiles are not kept</source>
        <translation>die Kollisionsformen von Kacheln bleiben nicht erhalten</translation>
    </message>
    <message>
        <source>the probabilities of tiles are not kept</source>
        <translation>die Wahrscheinlichkeiten von Kacheln bleiben nicht erhalten</translation>
    </message>
    <message>
        <source>a tileset&apos;s own properties are not kept, though those of its tiles are</source>
        <translation>die Eigenschaften eines Tilesets bleiben nicht erhalten, wohl aber die seiner Kacheln</translation>
    </message>
    <message>
        <source>XML entities are not read</source>
        <translation>XML-Entitäten werden nicht gelesen</translation>
    </message>
    <message>
        <source>the XML cannot be read: %1</source>
        <translation>das XML kann nicht gelesen werden: %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is an odd number of pushed lines from &quot;%2&quot;, so their cells do not interlock</source>
        <translation>„%1“ liegt eine ungerade Zahl versetzter Reihen von „%2“ entfernt, daher greifen ihre Zellen nicht ineinander</translation>
    </message>
    <message>
        <source>move it by one cell</source>
        <translation>um eine Zelle verschieben</translation>
    </message>
    <message>
        <source>the world has no levels, so there is no picture of it</source>
        <translation>die Welt hat keine Level, daher gibt es kein Bild von ihr</translation>
    </message>
    <message>
        <source>give some a place in &quot;world&quot;</source>
        <translation>einigen in &quot;world&quot; eine Position geben</translation>
    </message>
    <message>
        <source>the image has no layer &quot;%1&quot;</source>
        <translation>das Bild hat keine Ebene „%1“</translation>
    </message>
    <message>
        <source>only Aseprite and OpenRaster files have parts</source>
        <translation>nur Aseprite- und OpenRaster-Dateien haben Teile</translation>
    </message>
    <message>
        <source>Qt&apos;s plugin for this image format is not installed</source>
        <translation>Qts Plugin für dieses Bildformat ist nicht installiert</translation>
    </message>
    <message>
        <source>install Qt Image Formats (qt6-image-formats-plugins)</source>
        <translation>Qt Image Formats installieren (qt6-image-formats-plugins)</translation>
    </message>
    <message>
        <source>this is not a PNG, GIF, BMP, TGA, TIFF, WebP, JPEG, Aseprite or OpenRaster image</source>
        <translation>dies ist kein PNG-, GIF-, BMP-, TGA-, TIFF-, WebP-, JPEG-, Aseprite- oder OpenRaster-Bild</translation>
    </message>
    <message>
        <source>the file is past the limit of %1 MiB</source>
        <translation>die Datei überschreitet das Limit von %1 MiB</translation>
    </message>
    <message>
        <source>Aseprite and OpenRaster files are only read</source>
        <translation>Aseprite- und OpenRaster-Dateien werden nur gelesen</translation>
    </message>
    <message>
        <source>the chunk at byte %1 is not valid</source>
        <translation>der Chunk bei Byte %1 ist ungültig</translation>
    </message>
    <message>
        <source>the tileset of the layer &quot;%1&quot; is not in it</source>
        <translation>das Tileset der Ebene „%1“ ist nicht enthalten</translation>
    </message>
    <message>
        <source>the layer &quot;%1&quot; cannot be unpacked</source>
        <translation>die Ebene „%1“ kann nicht entpackt werden</translation>
    </message>
    <message>
        <source>the layer &quot;%1&quot; has a blend mode, and is drawn as a normal one</source>
        <translation>die Ebene „%1“ hat einen Mischmodus und wird als normale gezeichnet</translation>
    </message>
    <message>
        <source>merge it down in the paint program</source>
        <translation>im Malprogramm nach unten vereinen</translation>
    </message>
    <message>
        <source>its layers are: %1</source>
        <translation>seine Ebenen sind: %1</translation>
    </message>
    <message>
        <source>this layer is not a PNG</source>
        <translation>diese Ebene ist kein PNG</translation>
    </message>
    <message>
        <source>turn it into a paint layer</source>
        <translation>in eine Malebene umwandeln</translation>
    </message>
    <message>
        <source>its list of files cannot be read</source>
        <translation>seine Dateiliste kann nicht gelesen werden</translation>
    </message>
    <message>
        <source>line %1 of stack.xml: %2</source>
        <translation>Zeile %1 von stack.xml: %2</translation>
    </message>
    <message>
        <source>it lacks %1</source>
        <translation>es fehlt %1</translation>
    </message>
    <message>
        <source>%1 unpacks to more than the limit of %2 MiB</source>
        <translation>%1 überschreitet entpackt das Limit von %2 MiB</translation>
    </message>
    <message>
        <source>%1 cannot be unpacked</source>
        <translation>%1 kann nicht entpackt werden</translation>
    </message>
    <message>
        <source>a point, such as 4, 2</source>
        <translation>ein Punkt, etwa 4, 2</translation>
    </message>
    <message>
        <source>points, such as 4, 2; 9, 2</source>
        <translation>Punkte, etwa 4, 2; 9, 2</translation>
    </message>
    <message>
        <source>an id, such as #12, or cave#12 for one in the level cave</source>
        <translation>eine ID, etwa #12, oder cave#12 für eine im Level cave</translation>
    </message>
    <message>
        <source>each line must be %1</source>
        <translation>in jeder Zeile wird erwartet: %1</translation>
    </message>
    <message>
        <source>it must be %1</source>
        <translation>erwartet wird: %1</translation>
    </message>
    <message>
        <source>&quot;animation&quot; must be [[piece, milliseconds], ...]</source>
        <translation>&quot;animation&quot; muss [[Teil, Millisekunden], ...] sein</translation>
    </message>
    <message>
        <source>&quot;pieces&quot; must hold pieces by their numbers, in braces</source>
        <translation>&quot;pieces&quot; muss Teile nach ihren Nummern enthalten, in geschweiften Klammern</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the number of a further piece</source>
        <translation>„%1“ ist nicht die Nummer eines weiteren Teils</translation>
    </message>
    <message>
        <source>piece %1: %2</source>
        <translation>Teil %1: %2</translation>
    </message>
    <message>
        <source>&quot;index&quot; must be a piece&apos;s number, or a variable such as &quot;$n&quot; or &quot;$r&quot;</source>
        <translation>&quot;index&quot; muss die Nummer eines Teils oder eine Variable wie &quot;$n&quot; oder &quot;$r&quot; sein</translation>
    </message>
    <message>
        <source>&quot;order&quot; must be a list of piece numbers</source>
        <translation>&quot;order&quot; muss eine Liste von Teilnummern sein</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be one of: %2, and not &quot;%3&quot;</source>
        <translation>&quot;%1&quot; muss einer dieser Werte sein: %2, nicht „%3“</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is new in version 2 of legends</source>
        <translation>&quot;%1&quot; gibt es erst in Legenden der Version 2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a number</source>
        <translation>&quot;%1&quot; muss eine Zahl sein</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must hold named values, in braces</source>
        <translation>&quot;%1&quot; muss benannte Werte in geschweiften Klammern enthalten</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a colour, as rrggbb</source>
        <translation>&quot;%1&quot; muss eine Farbe sein, als rrggbb</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be [width, height] in whole pixels, up to the limit of %2</source>
        <translation>&quot;%1&quot; muss [Breite, Höhe] in ganzen Pixeln sein, bis zum Limit von %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be [x, y] in whole pixels, up to the limit of %2</source>
        <translation>&quot;%1&quot; muss [x, y] in ganzen Pixeln sein, bis zum Limit von %2</translation>
    </message>
    <message>
        <source>set &quot;version&quot;: 2 in the legend to turn that on</source>
        <translation>dafür in der Legende &quot;version&quot;: 2 setzen</translation>
    </message>
    <message>
        <source>&quot;play&quot; needs a &quot;movement&quot;, one of: %1</source>
        <translation>&quot;play&quot; braucht &quot;movement&quot; mit einem dieser Werte: %1</translation>
    </message>
    <message>
        <source>&quot;values&quot; must be a list of words</source>
        <translation>&quot;values&quot; muss eine Liste von Wörtern sein</translation>
    </message>
    <message>
        <source>&quot;to&quot; must be the name of a type, or a list of them</source>
        <translation>&quot;to&quot; muss der Name eines Typs oder eine Liste davon sein</translation>
    </message>
    <message>
        <source>field &quot;%1&quot;: %2</source>
        <translation>Attribut „%1“: %2</translation>
    </message>
    <message>
        <source>&quot;size&quot; must be [width, height] in cells, up to the limit of %1</source>
        <translation>&quot;size&quot; muss [Breite, Höhe] in Zellen sein, bis zum Limit von %1</translation>
    </message>
    <message>
        <source>type &quot;%1&quot;: %2</source>
        <translation>Typ „%1“: %2</translation>
    </message>
    <message>
        <source>a key like &quot;%1&quot; is new in version 2 of legends</source>
        <translation>einen Schlüssel wie „%1“ gibt es erst in Legenden der Version 2</translation>
    </message>
    <message>
        <source>only a version 2 legend reads these, so they are left alone: %1</source>
        <translation>nur eine Legende der Version 2 liest diese, daher bleiben sie unbeachtet: %1</translation>
    </message>
    <message>
        <source>this is a binary RIFF palette</source>
        <translation>dies ist eine binäre RIFF-Palette</translation>
    </message>
    <message>
        <source>save it as a JASC, GIMP or hex palette</source>
        <translation>als JASC-, GIMP- oder Hex-Palette speichern</translation>
    </message>
    <message>
        <source>a legend cannot be written in this form</source>
        <translation>eine Legende kann nicht in dieser Form geschrieben werden</translation>
    </message>
    <message>
        <source>end the name in .json, .php or .gpl</source>
        <translation>die Endung .json, .php oder .gpl verwenden</translation>
    </message>
    <message>
        <source>this palette has no colours</source>
        <translation>diese Palette hat keine Farben</translation>
    </message>
    <message numerus="yes">
        <source>%n colour(s) repeat an earlier one, whose value counts</source>
        <translation>
            <numerusform>%n Farbe wiederholt eine frühere, deren Wert gilt</numerusform>
            <numerusform>%n Farben wiederholen eine frühere, deren Wert gilt</numerusform>
        </translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a colour</source>
        <translation>„%1“ ist keine Farbe</translation>
    </message>
    <message>
        <source>write red, green and blue as numbers from 0 to 255</source>
        <translation>Rot, Grün und Blau als Zahlen von 0 bis 255 schreiben</translation>
    </message>
    <message>
        <source>this is not a palette: it does not start with &quot;%1&quot;</source>
        <translation>dies ist keine Palette: sie beginnt nicht mit &quot;%1&quot;</translation>
    </message>
    <message>
        <source>the third line of a JASC palette is its number of colours</source>
        <translation>die dritte Zeile einer JASC-Palette ist die Zahl ihrer Farben</translation>
    </message>
    <message numerus="yes">
        <source>the palette announces %n colour(s) but has %1</source>
        <translation>
            <numerusform>die Palette kündigt %n Farbe an, hat aber %1</numerusform>
            <numerusform>die Palette kündigt %n Farben an, hat aber %1</numerusform>
        </translation>
    </message>
    <message>
        <source>write one rrggbb on each line</source>
        <translation>ein rrggbb je Zeile schreiben</translation>
    </message>
    <message>
        <source>write it as #rrggbb, so that a spreadsheet keeps its zeros</source>
        <translation>als #rrggbb schreiben, damit eine Tabellenkalkulation die Nullen behält</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number from 0 to 255</source>
        <translation>„%1“ ist keine Zahl von 0 bis 255</translation>
    </message>
    <message>
        <source>a quote is never closed</source>
        <translation>ein Anführungszeichen wird nie geschlossen</translation>
    </message>
    <message>
        <source>the colour %1 is on line %2 already, so this row is skipped</source>
        <translation>die Farbe %1 steht schon in Zeile %2, daher wird diese Zeile übersprungen</translation>
    </message>
    <message numerus="yes">
        <source>so are %n more</source>
        <translation>
            <numerusform>ebenso %n weitere</numerusform>
            <numerusform>ebenso %n weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>this table has no header that names a colour</source>
        <translation>diese Tabelle hat keine Kopfzeile, die eine Farbe nennt</translation>
    </message>
    <message>
        <source>name the columns red, green and blue, or one of them color</source>
        <translation>die Spalten red, green und blue nennen oder eine davon color</translation>
    </message>
    <message>
        <source>%1 from %2 to %3</source>
        <translation>%1 von %2 bis %3</translation>
    </message>
    <message>
        <source>%1 of at least %2</source>
        <translation>%1 von mindestens %2</translation>
    </message>
    <message>
        <source>%1 of at most %2</source>
        <translation>%1 von höchstens %2</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true oder false</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>eine ganze Zahl</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>eine Zahl</translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation>Text in Anführungszeichen</translation>
    </message>
    <message>
        <source>one of: %1</source>
        <translation>einer der Werte %1</translation>
    </message>
    <message>
        <source>a colour as rrggbb or rrggbbaa</source>
        <translation>eine Farbe als rrggbb oder rrggbbaa</translation>
    </message>
    <message>
        <source>a point as [x, y]</source>
        <translation>ein Punkt als [x, y]</translation>
    </message>
    <message>
        <source>points as [[x, y], ...]</source>
        <translation>Punkte als [[x, y], ...]</translation>
    </message>
    <message>
        <source>a reference as {&quot;ref&quot;: ID}</source>
        <translation>ein Verweis als {&quot;ref&quot;: ID}</translation>
    </message>
    <message>
        <source>a reference to an object of the type %1</source>
        <translation>ein Verweis auf ein Objekt des Typs %1</translation>
    </message>
    <message>
        <source>a list, each item %1</source>
        <translation>eine Liste, jedes Element %1</translation>
    </message>
    <message>
        <source>the pasted image has too many colours for this level&apos;s palette</source>
        <translation>das eingefügte Bild hat zu viele Farben für die Palette dieses Levels</translation>
    </message>
    <message>
        <source>a level can have at most %1 layers</source>
        <translation>ein Level kann höchstens %1 Ebenen haben</translation>
    </message>
    <message>
        <source>%1 copy</source>
        <translation>%1 Kopie</translation>
    </message>
    <message>
        <source>the layer has too many colours for the palette of the one behind it</source>
        <translation>die Ebene hat zu viele Farben für die Palette der Ebene dahinter</translation>
    </message>
    <message>
        <source>the layer &quot;%1&quot; is read-only</source>
        <translation>die Ebene „%1“ ist schreibgeschützt</translation>
    </message>
    <message>
        <source>resize its file in the paint program</source>
        <translation>die Größe ihrer Datei im Malprogramm ändern</translation>
    </message>
    <message>
        <source>&quot;opacity&quot; must be a number from 0 to 1</source>
        <translation>&quot;opacity&quot; muss eine Zahl von 0 bis 1 sein</translation>
    </message>
    <message>
        <source>&quot;parallax&quot; must be two numbers, as [x, y]</source>
        <translation>&quot;parallax&quot; muss aus zwei Zahlen bestehen, als [x, y]</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must name a file, in quotes</source>
        <translation>&quot;%1&quot; muss eine Datei nennen, in Anführungszeichen</translation>
    </message>
    <message>
        <source>&quot;groups&quot; must be a list of names</source>
        <translation>&quot;groups&quot; muss eine Liste von Namen sein</translation>
    </message>
    <message>
        <source>a layer needs exactly one of &quot;image&quot;, &quot;objects&quot;, &quot;picture&quot; and &quot;rules&quot;</source>
        <translation>eine Ebene braucht genau eines von &quot;image&quot;, &quot;objects&quot;, &quot;picture&quot; und &quot;rules&quot;</translation>
    </message>
    <message>
        <source>a layer needs a &quot;name&quot;</source>
        <translation>eine Ebene braucht &quot;name&quot;</translation>
    </message>
    <message>
        <source>the layer &quot;%1&quot; has no &quot;image&quot;, so it cannot be the main one</source>
        <translation>die Ebene „%1“ hat kein &quot;image&quot; und kann daher nicht die Hauptebene sein</translation>
    </message>
    <message>
        <source>the file has no visible layer</source>
        <translation>die Datei hat keine sichtbare Ebene</translation>
    </message>
    <message>
        <source>show one in the paint program</source>
        <translation>im Malprogramm eine einblenden</translation>
    </message>
    <message>
        <source>the file has more layers than the limit of %1</source>
        <translation>die Datei hat mehr Ebenen als das Limit von %1</translation>
    </message>
    <message>
        <source>there are more objects than the limit of %1</source>
        <translation>die Zahl der Objekte überschreitet das Limit von %1</translation>
    </message>
    <message>
        <source>the id %1 is used twice, first on line %2</source>
        <translation>die ID %1 wird zweimal verwendet, zuerst in Zeile %2</translation>
    </message>
    <message>
        <source>give one of the objects another id</source>
        <translation>einem der Objekte eine andere ID geben</translation>
    </message>
    <message>
        <source>this level file has version %1, and this Tilewright reads up to version %2</source>
        <translation>diese Leveldatei hat Version %1, dieses Tilewright liest aber nur bis Version %2</translation>
    </message>
    <message>
        <source>this is not a level file: it has no list of &quot;layers&quot;</source>
        <translation>dies ist keine Leveldatei: die Liste &quot;layers&quot; fehlt</translation>
    </message>
    <message>
        <source>two layers have the name &quot;%1&quot;</source>
        <translation>zwei Ebenen heißen „%1“</translation>
    </message>
    <message>
        <source>two layers are marked as the main one</source>
        <translation>zwei Ebenen sind als Hauptebene markiert</translation>
    </message>
    <message>
        <source>an object must hold named values, in braces</source>
        <translation>ein Objekt muss benannte Werte in geschweiften Klammern enthalten</translation>
    </message>
    <message>
        <source>there are %1 layers, past the limit of %2</source>
        <translation>es gibt %1 Ebenen, mehr als das Limit von %2</translation>
    </message>
    <message>
        <source>a level needs a layer with an &quot;image&quot;</source>
        <translation>ein Level braucht eine Ebene mit &quot;image&quot;</translation>
    </message>
    <message>
        <source>the &quot;source&quot; of the layer &quot;%1&quot; must name a cell layer: %2</source>
        <translation>&quot;source&quot; der Ebene „%1“ muss eine Zellebene nennen: %2</translation>
    </message>
    <message>
        <source>the layer &quot;%1&quot; is %2 cells, but the main layer &quot;%3&quot; is %4</source>
        <translation>die Ebene „%1“ hat %2 Zellen, die Hauptebene „%3“ aber %4</translation>
    </message>
    <message>
        <source>resize its image, or give it a legend with another &quot;cell&quot;</source>
        <translation>die Größe ihres Bildes ändern oder ihr eine Legende mit anderem &quot;cell&quot; geben</translation>
    </message>
    <message>
        <source>two layers with different cells would be saved in this image</source>
        <translation>zwei Ebenen mit verschiedenen Zellen würden in diesem Bild gespeichert</translation>
    </message>
    <message>
        <source>different samples of this 16-bit image share a high byte, and count as one</source>
        <translation>verschiedene Werte dieses 16-Bit-Bildes haben dasselbe hohe Byte und zählen als einer</translation>
    </message>
    <message>
        <source>the indices of a legend with &quot;version&quot;: 2 see all 16 bits</source>
        <translation>die Indizes einer Legende mit &quot;version&quot;: 2 sehen alle 16 Bit</translation>
    </message>
    <message>
        <source>the layer &quot;%1&quot; names %2, which does not exist</source>
        <translation>die Ebene „%1“ nennt %2, was nicht existiert</translation>
    </message>
    <message>
        <source>counted from the bottom, the even rows are the shifted ones in JSON and CSV</source>
        <translation>von unten gezählt sind in JSON und CSV die geraden Zeilen versetzt</translation>
    </message>
    <message>
        <source>counted from the bottom, the odd rows are the shifted ones in JSON and CSV</source>
        <translation>von unten gezählt sind in JSON und CSV die ungeraden Zeilen versetzt</translation>
    </message>
    <message>
        <source>an odd number of rows would keep the stagger</source>
        <translation>eine ungerade Zeilenzahl würde den Versatz erhalten</translation>
    </message>
    <message>
        <source>the level&apos;s properties</source>
        <translation>die Eigenschaften des Levels</translation>
    </message>
    <message numerus="yes">
        <source>%n more object(s) of the type %1 with a wrong &quot;%2&quot;</source>
        <translation>
            <numerusform>%n weiteres Objekt des Typs %1 mit falschem „%2“</numerusform>
            <numerusform>%n weitere Objekte des Typs %1 mit falschem „%2“</numerusform>
        </translation>
    </message>
    <message>
        <source>&quot;layer&quot; is replaced by its layer&apos;s name in JSON</source>
        <translation>&quot;layer&quot; wird im JSON durch den Namen der Ebene ersetzt</translation>
    </message>
    <message>
        <source>rename the field</source>
        <translation>das Attribut umbenennen</translation>
    </message>
    <message>
        <source>%1 painted at (%2, %3)</source>
        <translation>%1, gemalt bei (%2, %3)</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is required but missing</source>
        <translation>„%1“ ist erforderlich, fehlt aber</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is %2</source>
        <translation>„%1“ ist %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; refers to object %2, which does not exist</source>
        <translation>„%1“ verweist auf Objekt %2, das nicht existiert</translation>
    </message>
    <message>
        <source>&quot;%1&quot; refers to object %2, of the type %3</source>
        <translation>„%1“ verweist auf Objekt %2 vom Typ %3</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a number from %2 up to the limit of %3</source>
        <translation>&quot;%1&quot; muss eine Zahl von %2 bis zum Limit von %3 sein</translation>
    </message>
    <message>
        <source>it needs an &quot;x&quot; and a &quot;y&quot;</source>
        <translation>es braucht &quot;x&quot; und &quot;y&quot;</translation>
    </message>
    <message>
        <source>a polygon or a line needs &quot;points&quot;, as [[x, y], ...]</source>
        <translation>ein Polygon oder eine Linie braucht &quot;points&quot;, als [[x, y], ...]</translation>
    </message>
    <message>
        <source>an object needs an &quot;id&quot;, a whole number up to the limit of %1</source>
        <translation>ein Objekt braucht eine &quot;id&quot;, eine ganze Zahl bis zum Limit von %1</translation>
    </message>
    <message>
        <source>object %1: %2</source>
        <translation>Objekt %1: %2</translation>
    </message>
    <message>
        <source>an image holds one layer, so &quot;layers&quot; and &quot;properties&quot; are left out</source>
        <translation>ein Bild enthält eine Ebene, daher werden &quot;layers&quot; und &quot;properties&quot; weggelassen</translation>
    </message>
    <message>
        <source>an object&apos;s &quot;width&quot; and &quot;height&quot; must be whole numbers from 1 to the limit of %1</source>
        <translation>&quot;width&quot; und &quot;height&quot; eines Objekts müssen ganze Zahlen von 1 bis zum Limit von %1 sein</translation>
    </message>
    <message>
        <source>%1 different locks are past the limit of %2</source>
        <translation>%1 verschiedene Schlösser überschreiten das Limit von %2</translation>
    </message>
    <message>
        <source>let some doors share a &quot;lock&quot;</source>
        <translation>einigen Türen dasselbe &quot;lock&quot; geben</translation>
    </message>
    <message>
        <source>give an entry or a type &quot;role&quot;: &quot;%1&quot;, and put it in the level</source>
        <translation>einem Eintrag oder Typ &quot;role&quot;: &quot;%1&quot; geben und ihn ins Level setzen</translation>
    </message>
    <message>
        <source>the level has no start</source>
        <translation>das Level hat keinen Start</translation>
    </message>
    <message>
        <source>the level has no goal</source>
        <translation>das Level hat kein Ziel</translation>
    </message>
    <message>
        <source>the legend does not say how the player moves</source>
        <translation>die Legende sagt nicht, wie sich die Spielfigur bewegt</translation>
    </message>
    <message>
        <source>add &quot;version&quot;: 2 and &quot;play&quot;: {&quot;movement&quot;: &quot;platformer&quot;} or &quot;top-down&quot;, and give entries a &quot;role&quot;</source>
        <translation>&quot;version&quot;: 2 und &quot;play&quot;: {&quot;movement&quot;: &quot;platformer&quot;} oder &quot;top-down&quot; hinzufügen und Einträgen eine &quot;role&quot; geben</translation>
    </message>
    <message>
        <source>the movement &quot;platformer&quot; needs a square grid</source>
        <translation>die Bewegung &quot;platformer&quot; braucht ein quadratisches Raster</translation>
    </message>
    <message>
        <source>use &quot;top-down&quot;</source>
        <translation>&quot;top-down&quot; verwenden</translation>
    </message>
    <message>
        <source>%1 cells are past the limit of %2 for playing</source>
        <translation>%1 Zellen überschreiten das Limit von %2 zum Spielen</translation>
    </message>
    <message>
        <source>use fewer locks, or split the level</source>
        <translation>weniger Schlösser verwenden oder das Level aufteilen</translation>
    </message>
    <message>
        <source>the search gave up at its memory limit of %1 MiB, so there is no verdict</source>
        <translation>die Suche hat bei ihrem Speicherlimit von %1 MiB aufgegeben, daher gibt es kein Ergebnis</translation>
    </message>
    <message>
        <source>the search gave up at its limit of %1 steps, so there is no verdict</source>
        <translation>die Suche hat bei ihrem Limit von %1 Schritten aufgegeben, daher gibt es kein Ergebnis</translation>
    </message>
    <message>
        <source>no way was found to the key at %1</source>
        <translation>zum Schlüssel bei %1 wurde kein Weg gefunden</translation>
    </message>
    <message>
        <source>no way was found to the goal at %1</source>
        <translation>zum Ziel bei %1 wurde kein Weg gefunden</translation>
    </message>
    <message>
        <source>no way was found to the pickup at %1</source>
        <translation>zum Sammelobjekt bei %1 wurde kein Weg gefunden</translation>
    </message>
    <message>
        <source>no way was found from the start to the goal at %1; the player gets nearest at %2</source>
        <translation>vom Start zum Ziel bei %1 wurde kein Weg gefunden; am nächsten kommt die Spielfigur bei %2</translation>
    </message>
    <message numerus="yes">
        <source>no way was found to %n more thing(s)</source>
        <translation>
            <numerusform>zu %n weiteren Ding wurde kein Weg gefunden</numerusform>
            <numerusform>zu %n weiteren Dingen wurde kein Weg gefunden</numerusform>
        </translation>
    </message>
    <message>
        <source>a trap at %1: the player can get there, and no way was found from there to a goal</source>
        <translation>eine Falle bei %1: die Spielfigur kommt dorthin, aber von dort wurde kein Weg zu einem Ziel gefunden</translation>
    </message>
    <message>
        <source>add a way out, or a hazard that ends the try</source>
        <translation>einen Ausweg hinzufügen oder eine Gefahr, die den Versuch beendet</translation>
    </message>
    <message numerus="yes">
        <source>%n more trap(s)</source>
        <translation>
            <numerusform>%n weitere Falle</numerusform>
            <numerusform>%n weitere Fallen</numerusform>
        </translation>
    </message>
    <message>
        <source>this output is out of date</source>
        <translation>diese Ausgabe ist veraltet</translation>
    </message>
    <message>
        <source>this output is missing</source>
        <translation>diese Ausgabe fehlt</translation>
    </message>
    <message>
        <source>run tilewright-cli build</source>
        <translation>tilewright-cli build ausführen</translation>
    </message>
    <message>
        <source>an image with layers or frames cannot be merged</source>
        <translation>ein Bild mit Ebenen oder Frames kann nicht zusammengeführt werden</translation>
    </message>
    <message>
        <source>the sizes differ: the base is %1, ours %2 and theirs %3</source>
        <translation>die Größen unterscheiden sich: die Basis hat %1, unsere Version %2 und die andere %3</translation>
    </message>
    <message>
        <source>merge this level by hand</source>
        <translation>dieses Level von Hand zusammenführen</translation>
    </message>
    <message numerus="yes">
        <source>both sides changed %n cell(s) differently, and ours stay: %1</source>
        <translation>
            <numerusform>beide Seiten haben %n Zelle verschieden geändert, unsere bleibt: %1</numerusform>
            <numerusform>beide Seiten haben %n Zellen verschieden geändert, unsere bleiben: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>look at them in the editor</source>
        <translation>im Editor ansehen</translation>
    </message>
    <message>
        <source>this kind of legend is never written to</source>
        <translation>diese Art von Legende wird nie beschrieben</translation>
    </message>
    <message>
        <source>convert it with &quot;tilewright-cli legend -c FILE -t legend.json&quot;</source>
        <translation>mit &quot;tilewright-cli legend -c FILE -t legend.json&quot; umwandeln</translation>
    </message>
    <message>
        <source>the key &quot;%1&quot; is not one colour, so it cannot be recoloured</source>
        <translation>der Schlüssel „%1“ ist keine einzelne Farbe und lässt sich daher nicht umfärben</translation>
    </message>
    <message>
        <source>&quot;%1&quot; would lose what the channels of &quot;%2&quot; hold</source>
        <translation>„%1“ würde verlieren, was die Kanäle von „%2“ enthalten</translation>
    </message>
    <message>
        <source>give as many digits, with ?? in the same places</source>
        <translation>ebenso viele Ziffern angeben, mit ?? an denselben Stellen</translation>
    </message>
    <message>
        <source>%1 is already the colour of &quot;%2&quot;</source>
        <translation>%1 ist bereits die Farbe von „%2“</translation>
    </message>
    <message>
        <source>choose another colour</source>
        <translation>eine andere Farbe wählen</translation>
    </message>
    <message>
        <source>this image has the colour %1 already, at (%2, %3)</source>
        <translation>dieses Bild enthält die Farbe %1 bereits, bei (%2, %3)</translation>
    </message>
    <message>
        <source>the cells of the colour %1 would come to mean something else</source>
        <translation>die Zellen der Farbe %1 würden etwas anderes bedeuten</translation>
    </message>
    <message>
        <source>no legend has one entry with the key or name &quot;%1&quot;</source>
        <translation>keine Legende hat genau einen Eintrag mit dem Schlüssel oder Namen „%1“</translation>
    </message>
    <message>
        <source>this image is also read with a legend that does not have the entry</source>
        <translation>dieses Bild wird auch mit einer Legende gelesen, die den Eintrag nicht hat</translation>
    </message>
    <message>
        <source>give each level an image of its own</source>
        <translation>jedem Level ein eigenes Bild geben</translation>
    </message>
    <message>
        <source>this board&apos;s markers keep the old colour</source>
        <translation>die Marker dieses Spielbretts behalten die alte Farbe</translation>
    </message>
    <message>
        <source>give its squares the new one in the editor</source>
        <translation>seinen Feldern im Editor die neue geben</translation>
    </message>
    <message>
        <source>a name cannot be empty, start or end with a dot, or hold any of %1</source>
        <translation>ein Name darf nicht leer sein, mit einem Punkt beginnen oder enden oder eines der Zeichen %1 enthalten</translation>
    </message>
    <message>
        <source>the project has a &quot;%1&quot; already</source>
        <translation>im Projekt gibt es „%1“ bereits</translation>
    </message>
    <message>
        <source>the file exists already</source>
        <translation>die Datei existiert bereits</translation>
    </message>
    <message>
        <source>choose another name</source>
        <translation>einen anderen Namen wählen</translation>
    </message>
    <message>
        <source>the file has changed in the meantime</source>
        <translation>die Datei wurde inzwischen geändert</translation>
    </message>
    <message>
        <source>the file cannot be removed: %1</source>
        <translation>die Datei kann nicht entfernt werden: %1</translation>
    </message>
    <message>
        <source>its legend has no entry &quot;%1&quot;</source>
        <translation>seine Legende hat keinen Eintrag „%1“</translation>
    </message>
    <message>
        <source>its image has a format that cannot be written exactly</source>
        <translation>sein Bild hat ein Format, das nicht exakt geschrieben werden kann</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a palette index, and its image has no palette</source>
        <translation>„%1“ ist ein Palettenindex, und sein Bild hat keine Palette</translation>
    </message>
    <message>
        <source>&quot;%1&quot; takes %2</source>
        <translation>für „%1“ wird erwartet: %2</translation>
    </message>
    <message>
        <source>this folder is a project already</source>
        <translation>dieser Ordner ist bereits ein Projekt</translation>
    </message>
    <message>
        <source>edit the file, or delete it first</source>
        <translation>die Datei bearbeiten oder zuerst löschen</translation>
    </message>
    <message>
        <source>refers to the level &quot;%1&quot;, which is not in the project</source>
        <translation>verweist auf das Level „%1“, das nicht im Projekt ist</translation>
    </message>
    <message>
        <source>refers to object %1 of the level &quot;%2&quot;, which does not exist</source>
        <translation>verweist auf Objekt %1 des Levels „%2“, das nicht existiert</translation>
    </message>
    <message>
        <source>refers to object %1 of the level &quot;%2&quot;, of the type %3</source>
        <translation>verweist auf Objekt %1 des Levels „%2“, vom Typ %3</translation>
    </message>
    <message>
        <source>choose one of the type %1</source>
        <translation>eines vom Typ %1 wählen</translation>
    </message>
    <message>
        <source>this belongs to a board, so it is not taken for a level</source>
        <translation>dies gehört zu einem Spielbrett und gilt daher nicht als Level</translation>
    </message>
    <message>
        <source>Tilewright exported this picture, so it is not taken for a level</source>
        <translation>Tilewright hat dieses Bild exportiert, daher gilt es nicht als Level</translation>
    </message>
    <message>
        <source>in %1 files: also %2</source>
        <translation>in %1 Dateien: auch %2</translation>
    </message>
    <message>
        <source>in %1 places: also %2</source>
        <translation>an %1 Stellen: auch %2</translation>
    </message>
    <message>
        <source>this is one of the inputs, and a side file of %1 would replace it</source>
        <translation>dies ist eine der Eingabedateien, und eine Begleitdatei von %1 würde sie ersetzen</translation>
    </message>
    <message>
        <source>two targets would write this file</source>
        <translation>zwei Ziele würden diese Datei schreiben</translation>
    </message>
    <message>
        <source>this file would be written for both %1 and %2</source>
        <translation>diese Datei würde sowohl für %1 als auch für %2 geschrieben</translation>
    </message>
    <message>
        <source>&quot;only&quot; has &quot;%1&quot;, which no name fits</source>
        <translation>&quot;only&quot; enthält „%1“, worauf kein Name passt</translation>
    </message>
    <message>
        <source>this target makes %1 files, so &quot;to&quot; must be a folder</source>
        <translation>dieses Ziel erzeugt %1 Dateien, daher muss &quot;to&quot; ein Ordner sein</translation>
    </message>
    <message>
        <source>end it with a slash, or choose one name with &quot;only&quot;</source>
        <translation>mit einem Schrägstrich beenden oder mit &quot;only&quot; einen Namen wählen</translation>
    </message>
    <message>
        <source>the project lists &quot;%1&quot;, which does not exist</source>
        <translation>das Projekt nennt „%1“, was nicht existiert</translation>
    </message>
    <message>
        <source>this and %1 both have the name &quot;%2&quot;</source>
        <translation>dies und %1 heißen beide „%2“</translation>
    </message>
    <message>
        <source>a target of %1 has no key &quot;%2&quot;</source>
        <translation>ein Ziel für %1 kennt keinen Schlüssel &quot;%2&quot;</translation>
    </message>
    <message>
        <source>a target needs &quot;to&quot;: a file, or a folder that ends in a slash</source>
        <translation>ein Ziel braucht &quot;to&quot;: eine Datei oder einen Ordner, der mit einem Schrägstrich endet</translation>
    </message>
    <message>
        <source>this target makes one file, so &quot;to&quot; cannot be a folder</source>
        <translation>dieses Ziel erzeugt eine Datei, daher kann &quot;to&quot; kein Ordner sein</translation>
    </message>
    <message>
        <source>an atlas goes to a PNG file, such as sheet.png</source>
        <translation>ein Atlas wird in eine PNG-Datei geschrieben, etwa sheet.png</translation>
    </message>
    <message>
        <source>a project file is a JSON object</source>
        <translation>eine Projektdatei ist ein JSON-Objekt</translation>
    </message>
    <message>
        <source>&quot;version&quot; is a whole number from 1</source>
        <translation>&quot;version&quot; ist eine ganze Zahl ab 1</translation>
    </message>
    <message>
        <source>the project has version %1, and this Tilewright reads up to version %2</source>
        <translation>das Projekt hat Version %1, dieses Tilewright liest aber nur bis Version %2</translation>
    </message>
    <message>
        <source>a project has no key &quot;%1&quot;</source>
        <translation>ein Projekt kennt keinen Schlüssel &quot;%1&quot;</translation>
    </message>
    <message>
        <source>&quot;%1&quot; takes a text in quotes</source>
        <translation>&quot;%1&quot; erwartet einen Text in Anführungszeichen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; takes a list of texts in quotes</source>
        <translation>&quot;%1&quot; erwartet eine Liste von Texten in Anführungszeichen</translation>
    </message>
    <message>
        <source>&quot;world&quot; gives each level&apos;s place, as in {&quot;cave&quot;: [0, 0]}</source>
        <translation>&quot;world&quot; gibt die Position jedes Levels an, wie in {&quot;cave&quot;: [0, 0]}</translation>
    </message>
    <message>
        <source>the place of &quot;%1&quot; is [x, y], in whole cells up to the limit of %2</source>
        <translation>die Position von „%1“ ist [x, y], in ganzen Zellen bis zum Limit von %2</translation>
    </message>
    <message>
        <source>&quot;targets&quot; is a list</source>
        <translation>&quot;targets&quot; ist eine Liste</translation>
    </message>
    <message>
        <source>a target is an object with &quot;of&quot;, &quot;format&quot; and &quot;to&quot;</source>
        <translation>ein Ziel ist ein Objekt mit &quot;of&quot;, &quot;format&quot; und &quot;to&quot;</translation>
    </message>
    <message>
        <source>a target is &quot;of&quot; levels, boards, tiles or world, not &quot;%1&quot;</source>
        <translation>&quot;of&quot; eines Ziels ist levels, boards, tiles oder world, nicht „%1“</translation>
    </message>
    <message>
        <source>the levels of a world share a grid and a cell size</source>
        <translation>die Level einer Welt haben dasselbe Raster und dieselbe Zellgröße</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has another grid than &quot;%2&quot;</source>
        <translation>„%1“ hat ein anderes Raster als „%2“</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has cells of %2, but &quot;%3&quot; has cells of %4</source>
        <translation>„%1“ hat Zellen von %2, „%3“ aber Zellen von %4</translation>
    </message>
    <message>
        <source>&quot;%1&quot; and &quot;%2&quot; overlap in the world, from (%3, %4)</source>
        <translation>„%1“ und „%2“ überlappen sich in der Welt, ab (%3, %4)</translation>
    </message>
    <message>
        <source>the world places &quot;%1&quot;, which is not a level of the project</source>
        <translation>die Welt platziert „%1“, was kein Level des Projekts ist</translation>
    </message>
    <message>
        <source>the layer of tiles holds no pieces of a sheet</source>
        <translation>die Kachelebene enthält keine Teile eines Spritesheets</translation>
    </message>
    <message>
        <source>paint it with an entry that has a &quot;sheet&quot;</source>
        <translation>mit einem Eintrag malen, der ein &quot;sheet&quot; hat</translation>
    </message>
    <message numerus="yes">
        <source>rules take their pieces from one sheet, so %n cell(s) with other art than %1 were left out</source>
        <translation>
            <numerusform>Regeln nehmen ihre Teile aus einem Spritesheet, daher wurde %n Zelle mit anderer Grafik als %1 weggelassen</numerusform>
            <numerusform>Regeln nehmen ihre Teile aus einem Spritesheet, daher wurden %n Zellen mit anderer Grafik als %1 weggelassen</numerusform>
        </translation>
    </message>
    <message>
        <source>only the %1x%2 cells around the tiles are taken as the example</source>
        <translation>nur die %1x%2 Zellen um die Kacheln dienen als Beispiel</translation>
    </message>
    <message>
        <source>the example is past the limit of 20,000 different neighbourhoods</source>
        <translation>das Beispiel überschreitet das Limit von 20.000 verschiedenen Nachbarschaften</translation>
    </message>
    <message>
        <source>the source should be the layer of plain values</source>
        <translation>die Quelle sollte die Ebene mit den reinen Werten sein</translation>
    </message>
    <message>
        <source>top</source>
        <translation>oben</translation>
    </message>
    <message>
        <source>bottom</source>
        <translation>unten</translation>
    </message>
    <message>
        <source>left</source>
        <translation>links</translation>
    </message>
    <message>
        <source>right</source>
        <translation>rechts</translation>
    </message>
    <message>
        <source>inner corner</source>
        <translation>Innenecke</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>middle</source>
        <translation>Mitte</translation>
    </message>
    <message>
        <source>there is no cell layer named &quot;%1&quot;</source>
        <translation>es gibt keine Zellebene namens „%1“</translation>
    </message>
    <message>
        <source>its cell layers are: %1</source>
        <translation>seine Zellebenen sind: %1</translation>
    </message>
    <message>
        <source>the values and the tiles must be on two different layers</source>
        <translation>Werte und Kacheln müssen auf zwei verschiedenen Ebenen liegen</translation>
    </message>
    <message>
        <source>the layers &quot;%1&quot; and &quot;%2&quot; do not have the same cells</source>
        <translation>die Ebenen „%1“ und „%2“ haben nicht dieselben Zellen</translation>
    </message>
    <message numerus="yes">
        <source>%n rule(s) reproduce %1 of the example&apos;s %2 cells</source>
        <translation>
            <numerusform>%n Regel gibt %1 der %2 Zellen des Beispiels wieder</numerusform>
            <numerusform>%n Regeln geben %1 der %2 Zellen des Beispiels wieder</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, %2 of them as one of several choices</source>
        <translation>%1, %2 davon als eine von mehreren Möglichkeiten</translation>
    </message>
    <message>
        <source>Tiles moved by %1, %2</source>
        <translation>Kacheln, verschoben um %1, %2</translation>
    </message>
    <message>
        <source>these tiles overlap so much that they would pass the limit on layers</source>
        <translation>diese Kacheln überlappen sich so stark, dass sie das Limit für Ebenen überschreiten würden</translation>
    </message>
    <message>
        <source>a rule file must be a JSON object</source>
        <translation>eine Regeldatei muss ein JSON-Objekt sein</translation>
    </message>
    <message>
        <source>this is not a rule file: it has no &quot;rules&quot; list</source>
        <translation>dies ist keine Regeldatei: die Liste &quot;rules&quot; fehlt</translation>
    </message>
    <message>
        <source>the rules have no sheet to take pieces from</source>
        <translation>die Regeln haben kein Spritesheet, aus dem sie Teile nehmen können</translation>
    </message>
    <message>
        <source>add &quot;art&quot;: &quot;tiles.png&quot;, &quot;sheet&quot;: {&quot;size&quot;: [16, 16]}</source>
        <translation>&quot;art&quot;: &quot;tiles.png&quot;, &quot;sheet&quot;: {&quot;size&quot;: [16, 16]} hinzufügen</translation>
    </message>
    <message>
        <source>this rule file has version %1, and this Tilewright reads up to version %2</source>
        <translation>diese Regeldatei hat Version %1, dieses Tilewright liest aber nur bis Version %2</translation>
    </message>
    <message>
        <source>&quot;sets&quot; must name lists of values, as in {&quot;solid&quot;: [1, 2]}</source>
        <translation>&quot;sets&quot; muss Wertelisten benennen, wie in {&quot;solid&quot;: [1, 2]}</translation>
    </message>
    <message>
        <source>&quot;optional&quot; must list the names of groups</source>
        <translation>&quot;optional&quot; muss die Namen von Gruppen auflisten</translation>
    </message>
    <message>
        <source>&quot;rules&quot; must be a list</source>
        <translation>&quot;rules&quot; muss eine Liste sein</translation>
    </message>
    <message>
        <source>a rule must be a JSON object</source>
        <translation>eine Regel muss ein JSON-Objekt sein</translation>
    </message>
    <message>
        <source>a rule needs both &quot;when&quot; and &quot;put&quot;</source>
        <translation>eine Regel braucht sowohl &quot;when&quot; als auch &quot;put&quot;</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a number from 0 to %2</source>
        <translation>&quot;%1&quot; muss eine Zahl von 0 bis %2 sein</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be [x, y], two whole numbers from %2 to %3</source>
        <translation>&quot;%1&quot; muss [x, y] sein, zwei ganze Zahlen von %2 bis %3</translation>
    </message>
    <message>
        <source>&quot;when&quot; must be an odd square of up to 9x9, such as 3 rows of 3 tokens</source>
        <translation>&quot;when&quot; muss ein Quadrat ungerader Größe bis 9x9 sein, etwa 3 Zeilen mit je 3 Symbolen</translation>
    </message>
    <message numerus="yes">
        <source>%1, but it has %n row(s)</source>
        <translation>
            <numerusform>%1, hat aber %n Zeile</numerusform>
            <numerusform>%1, hat aber %n Zeilen</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, and the row &quot;%2&quot; does not fit</source>
        <translation>%1, und die Zeile „%2“ passt nicht</translation>
    </message>
    <message>
        <source>in &quot;when&quot;, a &quot;!&quot; must be followed by a value, a set or &quot;*&quot;</source>
        <translation>in &quot;when&quot; muss auf ein &quot;!&quot; ein Wert, eine Menge oder &quot;*&quot; folgen</translation>
    </message>
    <message>
        <source>&quot;put&quot; must list pieces by their numbers from 0, or stamps such as [4, 5]</source>
        <translation>&quot;put&quot; muss Teile nach ihren Nummern ab 0 oder Stempel wie [4, 5] auflisten</translation>
    </message>
    <message>
        <source>&quot;jitter&quot; must be [[least x, most x], [least y, most y]], in whole pixels</source>
        <translation>&quot;jitter&quot; muss [[min. x, max. x], [min. y, max. y]] sein, in ganzen Pixeln</translation>
    </message>
    <message>
        <source>&quot;pivot&quot; must be [x, y], two numbers from 0 to 1</source>
        <translation>&quot;pivot&quot; muss [x, y] sein, zwei Zahlen von 0 bis 1</translation>
    </message>
    <message>
        <source>Rule %1</source>
        <translation>Regel %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a set nor a value of the legend</source>
        <translation>„%1“ ist weder eine Menge noch ein Wert der Legende</translation>
    </message>
    <message>
        <source>add it to &quot;sets&quot;, or give an entry that value</source>
        <translation>zu &quot;sets&quot; hinzufügen oder einem Eintrag diesen Wert geben</translation>
    </message>
    <message>
        <source>piece %1 is past the end of the sheet, so it draws nothing</source>
        <translation>Teil %1 liegt hinter dem Ende des Spritesheets und zeichnet daher nichts</translation>
    </message>
    <message>
        <source>the sheet&apos;s pieces are numbered from 0 to %1</source>
        <translation>die Teile des Spritesheets sind von 0 bis %1 nummeriert</translation>
    </message>
    <message>
        <source>this script names &quot;%1&quot;</source>
        <translation>dieses Skript nennt „%1“</translation>
    </message>
    <message>
        <source>scripts are not changed, so correct it by hand</source>
        <translation>Skripte werden nicht geändert, daher von Hand korrigieren</translation>
    </message>
    <message numerus="yes">
        <source>%1, and the like in %n tile(s)</source>
        <translation>
            <numerusform>%1, und Ähnliches in %n Kachel</numerusform>
            <numerusform>%1, und Ähnliches in %n Kacheln</numerusform>
        </translation>
    </message>
    <message>
        <source>the new group&apos;s pictures have other names, so put resample_elements after %1</source>
        <translation>die Bilder der neuen Gruppe heißen anders, daher resample_elements nach %1 einfügen</translation>
    </message>
    <message>
        <source>this is not a picture or a folder inside Elements, Grounds or Borders</source>
        <translation>dies ist kein Bild und kein Ordner in Elements, Grounds oder Borders</translation>
    </message>
    <message>
        <source>give a path such as Elements/Pack/Group/Name.png</source>
        <translation>einen Pfad wie Elements/Paket/Gruppe/Name.png angeben</translation>
    </message>
    <message>
        <source>a folder cannot take a picture&apos;s name</source>
        <translation>ein Ordner kann nicht wie ein Bild heißen</translation>
    </message>
    <message>
        <source>a picture&apos;s name must end in .png</source>
        <translation>der Name eines Bildes muss auf .png enden</translation>
    </message>
    <message>
        <source>an identifier cannot hold this name</source>
        <translation>ein Bezeichner kann diesen Namen nicht enthalten</translation>
    </message>
    <message>
        <source>art cannot move between Elements, Grounds and Borders</source>
        <translation>Grafiken können nicht zwischen Elements, Grounds und Borders verschoben werden</translation>
    </message>
    <message>
        <source>this name exists already</source>
        <translation>dieser Name existiert bereits</translation>
    </message>
    <message>
        <source>choose another</source>
        <translation>einen anderen wählen</translation>
    </message>
    <message>
        <source>a folder cannot move into itself</source>
        <translation>ein Ordner kann nicht in sich selbst verschoben werden</translation>
    </message>
    <message>
        <source>correct this first, since the tile may use the art</source>
        <translation>dies zuerst korrigieren, da die Kachel die Grafik verwenden könnte</translation>
    </message>
    <message>
        <source>the new group has another bottom-offset, which would change what is in front in this tile</source>
        <translation>die neue Gruppe hat einen anderen bottom-offset, was ändern würde, was in dieser Kachel vorn liegt</translation>
    </message>
    <message>
        <source>move the picture to a new group, or to one with the same meta.txt</source>
        <translation>das Bild in eine neue Gruppe verschieben oder in eine mit derselben meta.txt</translation>
    </message>
    <message>
        <source>cannot move this to %1</source>
        <translation>dies kann nicht nach %1 verschoben werden</translation>
    </message>
    <message>
        <source>cannot keep a copy of this file for Undo, so nothing was changed</source>
        <translation>zum Rückgängigmachen kann keine Kopie dieser Datei angelegt werden, daher wurde nichts geändert</translation>
    </message>
    <message>
        <source>make room in the folder for temporary files</source>
        <translation>im Ordner für temporäre Dateien Platz schaffen</translation>
    </message>
    <message>
        <source>this file has changed since, so it stays as it is</source>
        <translation>diese Datei wurde seitdem geändert und bleibt daher, wie sie ist</translation>
    </message>
    <message>
        <source>cannot remove the file</source>
        <translation>die Datei kann nicht entfernt werden</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be a name</source>
        <translation>„%1“ ist als Name nicht möglich</translation>
    </message>
    <message>
        <source>leave out %1 and dots at either end</source>
        <translation>%1 sowie Punkte am Anfang und Ende weglassen</translation>
    </message>
    <message>
        <source>cannot move this to the trash</source>
        <translation>dies kann nicht in den Papierkorb verschoben werden</translation>
    </message>
    <message>
        <source>delete it in your file manager</source>
        <translation>im Dateimanager löschen</translation>
    </message>
    <message numerus="yes">
        <source>no tile uses %n picture(s): %1</source>
        <translation>
            <numerusform>%n Bild wird von keiner Kachel verwendet: %1</numerusform>
            <numerusform>%n Bilder werden von keiner Kachel verwendet: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Arrange Pieces</source>
        <translation>Teile anordnen</translation>
    </message>
    <message>
        <source>Its colour</source>
        <translation>Seine Farbe</translation>
    </message>
    <message>
        <source>List values with commas between them, and text in quotes.</source>
        <translation>Trennen Sie Werte mit Kommas und setzen Sie Text in Anführungszeichen.</translation>
    </message>
    <message>
        <source>Change Joins</source>
        <translation>Anschlüsse ändern</translation>
    </message>
    <message>
        <source>Joins values</source>
        <translation>Schließt an</translation>
    </message>
    <message>
        <source>Only itself</source>
        <translation>Nur sich selbst</translation>
    </message>
    <message>
        <source>The values of other entries that count as neighbours, such as 2, 5</source>
        <translation>Die Werte anderer Einträge, die als Nachbarn zählen, etwa 2, 5</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>Change What Lies Under</source>
        <translation>Untergrund ändern</translation>
    </message>
    <message>
        <source>Under it</source>
        <translation>Darunter</translation>
    </message>
    <message>
        <source>An entry to draw first, such as the sky behind spikes</source>
        <translation>Ein Eintrag, der zuerst gezeichnet wird, etwa der Himmel hinter Stacheln</translation>
    </message>
    <message>
        <source>Isometric</source>
        <translation>Isometrisch</translation>
    </message>
    <message>
        <source>Staggered rows</source>
        <translation>Versetzte Zeilen</translation>
    </message>
    <message>
        <source>Staggered columns</source>
        <translation>Versetzte Spalten</translation>
    </message>
    <message>
        <source>Shifted lines</source>
        <translation>Versetzte Reihen</translation>
    </message>
    <message>
        <source>Odd</source>
        <translation>Ungerade</translation>
    </message>
    <message>
        <source>Even</source>
        <translation>Gerade</translation>
    </message>
    <message>
        <source>Change Stagger</source>
        <translation>Versatz ändern</translation>
    </message>
    <message>
        <source>Hex side</source>
        <translation>Hex-Seite</translation>
    </message>
    <message>
        <source>Half a cell</source>
        <translation>Halbe Zelle</translation>
    </message>
    <message>
        <source>Change Hex Side</source>
        <translation>Hex-Seite ändern</translation>
    </message>
    <message>
        <source>The length of a hex&apos;s flat side, in pixels</source>
        <translation>Die Länge der flachen Seite eines Hexfelds, in Pixeln</translation>
    </message>
    <message>
        <source>Quarters (2x3)</source>
        <translation>Viertel (2x3)</translation>
    </message>
    <message>
        <source>Corners (4x4)</source>
        <translation>Ecken (4x4)</translation>
    </message>
    <message>
        <source>Hex (8x8)</source>
        <translation>Hex (8x8)</translation>
    </message>
    <message>
        <source>Arrange Pieces…</source>
        <translation>Teile anordnen…</translation>
    </message>
    <message>
        <source>Change Anchor</source>
        <translation>Anker ändern</translation>
    </message>
    <message>
        <source>The point of the art that goes on the same point of its cell</source>
        <translation>Der Punkt der Grafik, der auf demselben Punkt ihrer Zelle liegt</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>Versatz</translation>
    </message>
    <message>
        <source>Move Art</source>
        <translation>Grafik verschieben</translation>
    </message>
    <message>
        <source>Can be turned</source>
        <translation>Drehbar</translation>
    </message>
    <message>
        <source>Change Flips</source>
        <translation>Spiegelungen ändern</translation>
    </message>
    <message>
        <source>Keep each cell&apos;s flips and turns in its alpha</source>
        <translation>Spiegelung und Drehung jeder Zelle in ihrem Alpha speichern</translation>
    </message>
    <message>
        <source>Colour key</source>
        <translation>Transparenzfarbe</translation>
    </message>
    <message>
        <source>Make one colour of the art transparent</source>
        <translation>Eine Farbe der Grafik transparent machen</translation>
    </message>
    <message>
        <source>Change Colour Key</source>
        <translation>Transparenzfarbe ändern</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Gezeichnet</translation>
    </message>
    <message>
        <source>Change Drawing</source>
        <translation>Darstellung ändern</translation>
    </message>
    <message>
        <source>Whether the art view and pictures show this entry</source>
        <translation>Ob Grafikansicht und Bilder diesen Eintrag zeigen</translation>
    </message>
    <message>
        <source>Scale Tile Files to this many pixels wide, and in a version 2 legend all art</source>
        <translation>Kacheldateien auf diese Breite in Pixeln skalieren, in einer Legende der Version 2 alle Grafiken</translation>
    </message>
    <message>
        <source>Fill the picture with a colour, behind all layers</source>
        <translation>Das Bild hinter allen Ebenen mit einer Farbe füllen</translation>
    </message>
    <message>
        <source>Change Background</source>
        <translation>Hintergrund ändern</translation>
    </message>
    <message>
        <source>Blending</source>
        <translation>Mischung</translation>
    </message>
    <message>
        <source>Linear light</source>
        <translation>Lineares Licht</translation>
    </message>
    <message>
        <source>sRGB, as engines do</source>
        <translation>sRGB, wie Engines</translation>
    </message>
    <message>
        <source>Change Blending</source>
        <translation>Mischung ändern</translation>
    </message>
    <message>
        <source>How soft edges and half-transparent layers are mixed</source>
        <translation>Wie weiche Kanten und halbtransparente Ebenen gemischt werden</translation>
    </message>
    <message>
        <source>Edit Types</source>
        <translation>Typen bearbeiten</translation>
    </message>
    <message>
        <source>Nu&amp;dge</source>
        <translation>Fein vers&amp;chieben</translation>
    </message>
    <message>
        <source>Kind of new links</source>
        <translation>Art neuer Verbindungen</translation>
    </message>
    <message>
        <source>Kind, such as ladder</source>
        <translation>Art, etwa Leiter</translation>
    </message>
    <message>
        <source>One way</source>
        <translation>Eine Richtung</translation>
    </message>
    <message>
        <source>Region %1: %2</source>
        <translation>Region %1: %2</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Schwarz</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Weiß</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>Grau</translation>
    </message>
    <message>
        <source>Brown</source>
        <translation>Braun</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Orange</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Gelb</translation>
    </message>
    <message>
        <source>Cyan</source>
        <translation>Cyan</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Lila</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Rosa</translation>
    </message>
    <message>
        <source>Read as Regions</source>
        <translation>Als Regionen lesen</translation>
    </message>
    <message>
        <source>Take %1 as the Track</source>
        <translation>%1 als Strecke verwenden</translation>
    </message>
    <message>
        <source>An open route ends at the square nearest to this x, y</source>
        <translation>Eine offene Route endet auf dem Feld, das diesem x, y am nächsten liegt</translation>
    </message>
    <message>
        <source>Read a map in which each colour is a country or a province</source>
        <translation>Eine Karte lesen, in der jede Farbe ein Land oder eine Provinz ist</translation>
    </message>
    <message>
        <source>The colour of a drawn track, or of the borders between regions, as rrggbb</source>
        <translation>Die Farbe einer gezeichneten Strecke oder der Grenzen zwischen Regionen, als rrggbb</translation>
    </message>
    <message>
        <source>Give each square an id that stays with it. Links and fields always do.</source>
        <translation>Jedem Feld eine bleibende ID geben. Mit Verbindungen und Attributen geschieht das immer.</translation>
    </message>
    <message numerus="yes">
        <source>%n region(s)</source>
        <translation>
            <numerusform>%n Region</numerusform>
            <numerusform>%n Regionen</numerusform>
        </translation>
    </message>
    <message>
        <source>Region %1</source>
        <translation>Region %1</translation>
    </message>
    <message>
        <source>square %1</source>
        <translation>Feld %1</translation>
    </message>
    <message>
        <source>Remove the link with %1</source>
        <translation>Verbindung mit %1 entfernen</translation>
    </message>
    <message>
        <source>Both ways</source>
        <translation>Beide Richtungen</translation>
    </message>
    <message>
        <source>To there</source>
        <translation>Dorthin</translation>
    </message>
    <message>
        <source>From there</source>
        <translation>Von dort</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Borders on</source>
        <translation>Grenzt an</translation>
    </message>
    <message>
        <source>Neighbours</source>
        <translation>Nachbarn</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>Verbindungen</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>End Here</source>
        <translation>Hier enden</translation>
    </message>
    <message>
        <source>Set End</source>
        <translation>Ende festlegen</translation>
    </message>
    <message>
        <source>Link Squares</source>
        <translation>Felder verbinden</translation>
    </message>
    <message>
        <source>Remove Link</source>
        <translation>Verbindung entfernen</translation>
    </message>
    <message>
        <source>Drag from a square to another, or click both: link them · Right click on a link, or right drag: unlink</source>
        <translation>Von Feld zu Feld ziehen oder beide anklicken: verbinden · Rechtsklick auf eine Verbindung oder rechts ziehen: trennen</translation>
    </message>
    <message>
        <source>Regions have no route to put in order</source>
        <translation>Regionen haben keine Route, die sich ordnen ließe</translation>
    </message>
    <message>
        <source>&amp;Project</source>
        <translation>&amp;Projekt</translation>
    </message>
    <message>
        <source>There is unsaved work on %1 (%2) from the computer %3, where Tilewright may still be running.</source>
        <translation>Es gibt ungespeicherte Arbeit an %1 (%2) vom Computer %3, auf dem Tilewright vielleicht noch läuft.</translation>
    </message>
    <message>
        <source>%1 has newer edits that are not saved.</source>
        <translation>%1 hat neuere, ungespeicherte Änderungen.</translation>
    </message>
    <message>
        <source>Restoring replaces them with the recovered ones.</source>
        <translation>Beim Wiederherstellen werden sie durch die geretteten ersetzt.</translation>
    </message>
    <message>
        <source>Keep the Newer Edits</source>
        <translation>Neuere Änderungen behalten</translation>
    </message>
    <message>
        <source>%1 (default)</source>
        <translation>%1 (Standard)</translation>
    </message>
    <message>
        <source>Required</source>
        <translation>Erforderlich</translation>
    </message>
    <message>
        <source>Not set</source>
        <translation>Nicht gesetzt</translation>
    </message>
    <message>
        <source>Click the target of %1</source>
        <translation>Ziel von %1 anklicken</translation>
    </message>
    <message>
        <source>Click the points of %1</source>
        <translation>Punkte von %1 anklicken</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>Gemischt</translation>
    </message>
    <message>
        <source>Add field</source>
        <translation>Attribut hinzufügen</translation>
    </message>
    <message>
        <source>Its name</source>
        <translation>Sein Name</translation>
    </message>
    <message>
        <source>Yes or no</source>
        <translation>Ja oder nein</translation>
    </message>
    <message>
        <source>Whole number</source>
        <translation>Ganze Zahl</translation>
    </message>
    <message>
        <source>Several lines</source>
        <translation>Mehrere Zeilen</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Punkt</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Link to an object</source>
        <translation>Verweis auf ein Objekt</translation>
    </message>
    <message>
        <source>a type needs a name</source>
        <translation>ein Typ braucht einen Namen</translation>
    </message>
    <message>
        <source>there is already a type called &quot;%1&quot;</source>
        <translation>es gibt bereits einen Typ namens „%1“</translation>
    </message>
    <message>
        <source>there is already a field called &quot;%1&quot;</source>
        <translation>es gibt bereits ein Attribut namens „%1“</translation>
    </message>
    <message>
        <source>there is already a value called &quot;%1&quot;</source>
        <translation>es gibt bereits einen Wert namens „%1“</translation>
    </message>
    <message>
        <source>a choice needs at least one value</source>
        <translation>eine Auswahl braucht mindestens einen Wert</translation>
    </message>
    <message>
        <source>This type describes the properties of a level as a whole.</source>
        <translation>Dieser Typ beschreibt die Eigenschaften eines ganzen Levels.</translation>
    </message>
    <message>
        <source>Marker colour</source>
        <translation>Markerfarbe</translation>
    </message>
    <message>
        <source>Of a new object, in cells</source>
        <translation>Eines neuen Objekts, in Zellen</translation>
    </message>
    <message>
        <source>Godot scene</source>
        <translation>Godot-Szene</translation>
    </message>
    <message>
        <source>Least</source>
        <translation>Minimum</translation>
    </message>
    <message>
        <source>Most</source>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>Add value</source>
        <translation>Wert hinzufügen</translation>
    </message>
    <message>
        <source>Value %1</source>
        <translation>Wert %1</translation>
    </message>
    <message>
        <source>Remove value %1</source>
        <translation>Wert %1 entfernen</translation>
    </message>
    <message>
        <source>Leads to</source>
        <translation>Führt zu</translation>
    </message>
    <message>
        <source>Any type</source>
        <translation>Beliebiger Typ</translation>
    </message>
    <message>
        <source>Field of %1</source>
        <translation>Attribut von %1</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>Enthält</translation>
    </message>
    <message>
        <source>A list</source>
        <translation>Eine Liste</translation>
    </message>
    <message>
        <source>Types and their fields</source>
        <translation>Typen und ihre Attribute</translation>
    </message>
    <message>
        <source>Add Type</source>
        <translation>Typ hinzufügen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Move Up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Move Down</source>
        <translation>Nach unten</translation>
    </message>
    <message>
        <source>Object Types</source>
        <translation>Objekttypen</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
    <message>
        <source>A type says what its objects hold, such as a sign&apos;s text or the door that a switch opens. Add one to begin.</source>
        <translation>Ein Typ legt fest, was seine Objekte enthalten, etwa den Text eines Schilds oder die Tür, die ein Schalter öffnet. Fügen Sie zunächst einen hinzu.</translation>
    </message>
    <message>
        <source>%1 (list)</source>
        <translation>%1 (Liste)</translation>
    </message>
    <message>
        <source>Whole colours</source>
        <translation>Ganze Farben</translation>
    </message>
    <message>
        <source>Duplicate Entry</source>
        <translation>Eintrag duplizieren</translation>
    </message>
    <message>
        <source>Tilewright never overwrites a PHP legend, a palette or a table, so the edits go to a JSON file. Builds that name %1 will miss them.</source>
        <translation>Tilewright überschreibt nie eine PHP-Legende, Palette oder Tabelle, daher kommen die Änderungen in eine JSON-Datei. Builds, die %1 nennen, erhalten sie nicht.</translation>
    </message>
    <message>
        <source>Legends, palettes and tables</source>
        <translation>Legenden, Paletten und Tabellen</translation>
    </message>
    <message>
        <source>Which of the range the brush paints, counted from 0</source>
        <translation>Welches Element des Bereichs der Pinsel malt, ab 0 gezählt</translation>
    </message>
    <message>
        <source>Piece&apos;s role</source>
        <translation>Rolle des Teils</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>Fest</translation>
    </message>
    <message>
        <source>Platform</source>
        <translation>Plattform</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Leiter</translation>
    </message>
    <message>
        <source>Hazard</source>
        <translation>Gefahr</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Pickup</source>
        <translation>Sammelobjekt</translation>
    </message>
    <message>
        <source>Key</source>
        <comment>opens a door</comment>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>Tür</translation>
    </message>
    <message>
        <source>Spring</source>
        <translation>Sprungfeder</translation>
    </message>
    <message>
        <source>Portal</source>
        <translation>Portal</translation>
    </message>
    <message>
        <source>What it does to the player, when the level is played or checked</source>
        <translation>Wie es auf die Spielfigur wirkt, wenn das Level gespielt oder geprüft wird</translation>
    </message>
    <message>
        <source>Piece&apos;s lock</source>
        <translation>Schloss des Teils</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Schloss</translation>
    </message>
    <message>
        <source>A key opens the doors that have the same word here</source>
        <translation>Ein Schlüssel öffnet die Türen, die hier dasselbe Wort haben</translation>
    </message>
    <message>
        <source>Piece&apos;s power</source>
        <translation>Stärke des Teils</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Stärke</translation>
    </message>
    <message>
        <source>Twice a jump</source>
        <translation>Doppelte Sprunghöhe</translation>
    </message>
    <message>
        <source>How many cells a jump from it rises</source>
        <translation>Wie viele Zellen hoch ein Sprung davon reicht</translation>
    </message>
    <message>
        <source>Change Role</source>
        <translation>Rolle ändern</translation>
    </message>
    <message>
        <source>Change Movement</source>
        <translation>Bewegung ändern</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Movement</source>
        <translation>Bewegung</translation>
    </message>
    <message>
        <source>Top-down</source>
        <translation>Draufsicht</translation>
    </message>
    <message>
        <source>Platformer</source>
        <translation>Plattformer</translation>
    </message>
    <message>
        <source>With a movement and roles, a level can be played and is checked for a way to its goal</source>
        <translation>Mit Bewegung und Rollen lässt sich ein Level spielen und wird auf einen Weg zum Ziel geprüft</translation>
    </message>
    <message>
        <source>Diagonal steps</source>
        <translation>Diagonale Schritte</translation>
    </message>
    <message>
        <source>Jump height</source>
        <translation>Sprunghöhe</translation>
    </message>
    <message>
        <source>The highest ledge that can be reached, in cells</source>
        <translation>Der höchste erreichbare Vorsprung, in Zellen</translation>
    </message>
    <message>
        <source>Jump distance</source>
        <translation>Sprungweite</translation>
    </message>
    <message>
        <source>The widest gap that can be crossed, in cells</source>
        <translation>Die breiteste überwindbare Lücke, in Zellen</translation>
    </message>
    <message>
        <source>Player height</source>
        <translation>Figurenhöhe</translation>
    </message>
    <message>
        <source>In cells</source>
        <translation>In Zellen</translation>
    </message>
    <message numerus="yes">
        <source>%n object(s) lay outside and went too</source>
        <translation>
            <numerusform>%n Objekt lag außerhalb und wurde mit entfernt</numerusform>
            <numerusform>%n Objekte lagen außerhalb und wurden mit entfernt</numerusform>
        </translation>
    </message>
    <message>
        <source>Parallax</source>
        <translation>Parallaxe</translation>
    </message>
    <message>
        <source>Tell Close Colours Apart</source>
        <translation>Ähnliche Farben unterscheiden</translation>
    </message>
    <message>
        <source>Select on All Layers</source>
        <translation>Auf allen Ebenen auswählen</translation>
    </message>
    <message>
        <source>All layers</source>
        <translation>Alle Ebenen</translation>
    </message>
    <message>
        <source>Scatter the Stamp&apos;s Cells</source>
        <translation>Zellen des Stempels streuen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was skipped, because another tab has since changed those rules.</source>
        <translation>„%1“ wurde übersprungen, weil ein anderer Tab diese Regeln inzwischen geändert hat.</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was left as it is, because another tab has since changed that part of the legend.</source>
        <translation>„%1“ wurde belassen, weil ein anderer Tab diesen Teil der Legende inzwischen geändert hat.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was left as it is, because %2 was edited since.</source>
        <translation>„%1“ wurde belassen, weil %2 inzwischen bearbeitet wurde.</translation>
    </message>
    <message>
        <source>Looking through the other levels</source>
        <translation>Die anderen Level werden durchsucht</translation>
    </message>
    <message>
        <source>Choose a Picture</source>
        <translation>Bild wählen</translation>
    </message>
    <message>
        <source>New Picture Layer</source>
        <translation>Neue Bildebene</translation>
    </message>
    <message>
        <source>New Cell Layer</source>
        <translation>Neue Zellebene</translation>
    </message>
    <message>
        <source>New Object Layer</source>
        <translation>Neue Objektebene</translation>
    </message>
    <message>
        <source>New Picture Layer…</source>
        <translation>Neue Bildebene…</translation>
    </message>
    <message>
        <source>Remove Layer</source>
        <translation>Ebene entfernen</translation>
    </message>
    <message>
        <source>Merge Down</source>
        <translation>Nach unten vereinen</translation>
    </message>
    <message>
        <source>Make Main Layer</source>
        <translation>Zur Hauptebene machen</translation>
    </message>
    <message>
        <source>Duplicate Layer</source>
        <translation>Ebene duplizieren</translation>
    </message>
    <message>
        <source>Rename Layer</source>
        <translation>Ebene umbenennen</translation>
    </message>
    <message>
        <source>Raise Layer</source>
        <translation>Ebene anheben</translation>
    </message>
    <message>
        <source>Lower Layer</source>
        <translation>Ebene absenken</translation>
    </message>
    <message>
        <source>Go to the Layer Above</source>
        <translation>Zur Ebene darüber</translation>
    </message>
    <message>
        <source>Go to the Layer Below</source>
        <translation>Zur Ebene darunter</translation>
    </message>
    <message>
        <source>Hide Layer</source>
        <translation>Ebene ausblenden</translation>
    </message>
    <message>
        <source>Lock Layer</source>
        <translation>Ebene sperren</translation>
    </message>
    <message>
        <source>Layer Properties…</source>
        <translation>Ebeneneigenschaften…</translation>
    </message>
    <message>
        <source>Level Properties…</source>
        <translation>Leveleigenschaften…</translation>
    </message>
    <message>
        <source>Dim Other Layers</source>
        <translation>Andere Ebenen abblenden</translation>
    </message>
    <message>
        <source>Change the Layer&apos;s Legend</source>
        <translation>Legende der Ebene wechseln</translation>
    </message>
    <message>
        <source>The level&apos;s</source>
        <translation>Die des Levels</translation>
    </message>
    <message>
        <source>A legend for this layer alone</source>
        <translation>Eine Legende nur für diese Ebene</translation>
    </message>
    <message>
        <source>Not saved yet</source>
        <translation>Noch nicht gespeichert</translation>
    </message>
    <message>
        <source>%1 (read-only)</source>
        <translation>%1 (schreibgeschützt)</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Change Picture</source>
        <translation>Bild wechseln</translation>
    </message>
    <message>
        <source>Change Repeating</source>
        <translation>Wiederholung ändern</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>Waagerecht</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Senkrecht</translation>
    </message>
    <message>
        <source>Properties for the game</source>
        <translation>Eigenschaften für das Spiel</translation>
    </message>
    <message>
        <source>An object type named &quot;level&quot; gives them types and defaults.</source>
        <translation>Ein Objekttyp namens &quot;level&quot; gibt ihnen Typen und Standardwerte.</translation>
    </message>
    <message>
        <source>A layer needs a name</source>
        <translation>Eine Ebene braucht einen Namen</translation>
    </message>
    <message>
        <source>Another layer is called &quot;%1&quot;</source>
        <translation>Eine andere Ebene heißt „%1“</translation>
    </message>
    <message>
        <source>Move Layer</source>
        <translation>Ebene verschieben</translation>
    </message>
    <message>
        <source>Change Opacity</source>
        <translation>Deckkraft ändern</translation>
    </message>
    <message>
        <source>Show Layer</source>
        <translation>Ebene einblenden</translation>
    </message>
    <message>
        <source>Unlock Layer</source>
        <translation>Ebene entsperren</translation>
    </message>
    <message>
        <source>Shift Layer</source>
        <translation>Ebene versetzen</translation>
    </message>
    <message>
        <source>Change Parallax</source>
        <translation>Parallaxe ändern</translation>
    </message>
    <message>
        <source>Layer name</source>
        <translation>Ebenenname</translation>
    </message>
    <message>
        <source>Opacity %</source>
        <translation>Deckkraft %</translation>
    </message>
    <message>
        <source>In pixels, across and down</source>
        <translation>In Pixeln, waagerecht und senkrecht</translation>
    </message>
    <message>
        <source>Parallax %</source>
        <translation>Parallaxe %</translation>
    </message>
    <message>
        <source>How fast the layer scrolls, across and down. At 100 it moves with the level, and at 0 it stands still.</source>
        <translation>Wie schnell die Ebene scrollt, waagerecht und senkrecht. Bei 100 bewegt sie sich mit dem Level, bei 0 steht sie still.</translation>
    </message>
    <message>
        <source>Layer Properties</source>
        <translation>Ebeneneigenschaften</translation>
    </message>
    <message>
        <source>Level Properties</source>
        <translation>Leveleigenschaften</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>Zellen</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Objekte</translation>
    </message>
    <message>
        <source>main layer</source>
        <translation>Hauptebene</translation>
    </message>
    <message>
        <source>hidden</source>
        <translation>ausgeblendet</translation>
    </message>
    <message>
        <source>locked</source>
        <translation>gesperrt</translation>
    </message>
    <message>
        <source>read-only</source>
        <translation>schreibgeschützt</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Ebenen</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>Deckkraft</translation>
    </message>
    <message>
        <source>New Layer</source>
        <translation>Neue Ebene</translation>
    </message>
    <message>
        <source>In art and in pictures, %1 hides the layers behind it.</source>
        <translation>In der Grafikansicht und in Bildern verdeckt %1 die Ebenen dahinter.</translation>
    </message>
    <message>
        <source>Do Not Draw %1</source>
        <translation>%1 nicht zeichnen</translation>
    </message>
    <message>
        <source>This image is a layer of %1.</source>
        <translation>Dieses Bild ist eine Ebene von %1.</translation>
    </message>
    <message>
        <source>Open the Level</source>
        <translation>Level öffnen</translation>
    </message>
    <message>
        <source>There are no objects to paste</source>
        <translation>Es gibt keine Objekte zum Einfügen</translation>
    </message>
    <message>
        <source>Flip Objects</source>
        <translation>Objekte spiegeln</translation>
    </message>
    <message>
        <source>Rotate Objects</source>
        <translation>Objekte drehen</translation>
    </message>
    <message>
        <source>Delete Objects</source>
        <translation>Objekte löschen</translation>
    </message>
    <message>
        <source>The layer &quot;%1&quot; is locked.</source>
        <translation>Die Ebene „%1“ ist gesperrt.</translation>
    </message>
    <message>
        <source>The layer &quot;%1&quot; is hidden.</source>
        <translation>Die Ebene „%1“ ist ausgeblendet.</translation>
    </message>
    <message>
        <source>The selected objects are on a locked layer</source>
        <translation>Die ausgewählten Objekte liegen auf einer gesperrten Ebene</translation>
    </message>
    <message>
        <source>Snapping</source>
        <translation>Einrasten</translation>
    </message>
    <message>
        <source>Snap to cells</source>
        <translation>An Zellen</translation>
    </message>
    <message>
        <source>Snap to halves</source>
        <translation>An halben Zellen</translation>
    </message>
    <message>
        <source>No snapping</source>
        <translation>Kein Einrasten</translation>
    </message>
    <message>
        <source>Shape of new objects</source>
        <translation>Form neuer Objekte</translation>
    </message>
    <message>
        <source>Select the Same Type</source>
        <translation>Gleichen Typ auswählen</translation>
    </message>
    <message>
        <source>Lift onto an Object Layer</source>
        <translation>Auf eine Objektebene heben</translation>
    </message>
    <message>
        <source>Lift Object</source>
        <translation>Objekt herausheben</translation>
    </message>
    <message>
        <source>Resize Object</source>
        <translation>Objektgröße ändern</translation>
    </message>
    <message>
        <source>Rotate Object</source>
        <translation>Objekt drehen</translation>
    </message>
    <message>
        <source>Add Point</source>
        <translation>Punkt hinzufügen</translation>
    </message>
    <message>
        <source>Move Point</source>
        <translation>Punkt verschieben</translation>
    </message>
    <message>
        <source>Remove Point</source>
        <translation>Punkt entfernen</translation>
    </message>
    <message>
        <source>Filter by type, id, layer or field</source>
        <translation>Nach Typ, ID, Ebene oder Attribut filtern</translation>
    </message>
    <message>
        <source>This level has no placed objects. Add some with Place Objects.</source>
        <translation>Dieses Level hat keine gesetzten Objekte. Fügen Sie mit „Objekte setzen“ welche hinzu.</translation>
    </message>
    <message>
        <source>No object matches.</source>
        <translation>Kein Objekt passt.</translation>
    </message>
    <message>
        <source>Click each corner. A double click, Enter or the right button ends the shape.</source>
        <translation>Klicken Sie jede Ecke an. Doppelklick, Eingabetaste oder rechte Maustaste beenden die Form.</translation>
    </message>
    <message>
        <source>Click to place, or drag to give a size. The right button removes an object.</source>
        <translation>Klicken Sie zum Setzen, oder ziehen Sie eine Größe auf. Die rechte Maustaste entfernt ein Objekt.</translation>
    </message>
    <message>
        <source>Place Object</source>
        <translation>Objekt setzen</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>Drehung</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>Move to Layer</source>
        <translation>Auf Ebene verschieben</translation>
    </message>
    <message>
        <source>Own art</source>
        <translation>Eigene Grafik</translation>
    </message>
    <message>
        <source>Its type&apos;s</source>
        <translation>Die des Typs</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation>Polygon</translation>
    </message>
    <message>
        <source>Choose a type and click to place an object, or select one to set its fields.</source>
        <translation>Wählen Sie einen Typ und klicken Sie, um ein Objekt zu setzen, oder wählen Sie eines aus, um seine Attribute festzulegen.</translation>
    </message>
    <message>
        <source>Painted object</source>
        <translation>Gemaltes Objekt</translation>
    </message>
    <message numerus="yes">
        <source>%n object(s)</source>
        <translation>
            <numerusform>%n Objekt</numerusform>
            <numerusform>%n Objekte</numerusform>
        </translation>
    </message>
    <message>
        <source>Object #%1</source>
        <translation>Objekt #%1</translation>
    </message>
    <message>
        <source>Edit the type…</source>
        <translation>Typ bearbeiten…</translation>
    </message>
    <message>
        <source>Setting a field lifts it out of its cells onto an object layer.</source>
        <translation>Das Setzen eines Attributs hebt es aus seinen Zellen auf eine Objektebene.</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>On the layer %1</source>
        <translation>Auf der Ebene %1</translation>
    </message>
    <message>
        <source>Click the target of %1. Esc ends it.</source>
        <translation>Klicken Sie das Ziel von %1 an. Esc beendet.</translation>
    </message>
    <message>
        <source>Click the points of %1. Esc ends it.</source>
        <translation>Klicken Sie die Punkte von %1 an. Esc beendet.</translation>
    </message>
    <message>
        <source>There is no object here</source>
        <translation>Hier ist kein Objekt</translation>
    </message>
    <message>
        <source>There is no %1 here</source>
        <translation>Hier ist kein Objekt des Typs %1</translation>
    </message>
    <message>
        <source>Click or drag a box to select. Drag to move, with Ctrl off the grid. Double-click a point to remove it.</source>
        <translation>Zum Auswählen klicken oder einen Rahmen aufziehen. Zum Verschieben ziehen, mit Strg ohne Raster. Ein Doppelklick entfernt einen Punkt.</translation>
    </message>
    <message>
        <source>Move Objects</source>
        <translation>Objekte verschieben</translation>
    </message>
    <message>
        <source>Looking through the game&apos;s levels</source>
        <translation>Die Level des Spiels werden durchsucht</translation>
    </message>
    <message>
        <source>Search types</source>
        <translation>Typen suchen</translation>
    </message>
    <message>
        <source>Object types</source>
        <translation>Objekttypen</translation>
    </message>
    <message>
        <source>No type</source>
        <translation>Kein Typ</translation>
    </message>
    <message>
        <source>Add Sheet…</source>
        <translation>Spritesheet hinzufügen…</translation>
    </message>
    <message>
        <source>Grid and art</source>
        <translation>Raster und Grafik</translation>
    </message>
    <message>
        <source>Legend Settings</source>
        <translation>Legendeneinstellungen</translation>
    </message>
    <message>
        <source>Pieces to pick and paint</source>
        <translation>Teile zum Auswählen und Malen</translation>
    </message>
    <message>
        <source>Autotile: edges (4x4)</source>
        <translation>Autotile: Kanten (4x4)</translation>
    </message>
    <message>
        <source>Autotile: blob (47 shapes)</source>
        <translation>Autotile: Blob (47 Formen)</translation>
    </message>
    <message>
        <source>Autotile: quarters (2x3)</source>
        <translation>Autotile: Viertel (2x3)</translation>
    </message>
    <message>
        <source>Autotile: corners (4x4)</source>
        <translation>Autotile: Ecken (4x4)</translation>
    </message>
    <message>
        <source>Autotile: hex (8x8)</source>
        <translation>Autotile: Hex (8x8)</translation>
    </message>
    <message>
        <source>One picture</source>
        <translation>Ein Bild</translation>
    </message>
    <message>
        <source>&amp;Use as</source>
        <translation>&amp;Verwenden als</translation>
    </message>
    <message>
        <source>Piece &amp;width</source>
        <translation>Teil&amp;breite</translation>
    </message>
    <message>
        <source>Piece &amp;height</source>
        <translation>Teil&amp;höhe</translation>
    </message>
    <message>
        <source>&amp;Margin</source>
        <translation>&amp;Rand</translation>
    </message>
    <message>
        <source>&amp;Spacing</source>
        <translation>&amp;Abstand</translation>
    </message>
    <message>
        <source>Use Sheet</source>
        <translation>Spritesheet verwenden</translation>
    </message>
    <message>
        <source>No piece fits the sheet.</source>
        <translation>Kein Teil passt in das Spritesheet.</translation>
    </message>
    <message>
        <source>%1×%2 pieces.</source>
        <translation>%1×%2 Teile.</translation>
    </message>
    <message>
        <source>Some of the sheet is left over: check the size, the margin and the spacing.</source>
        <translation>Vom Spritesheet bleibt etwas übrig: Prüfen Sie Größe, Rand und Abstand.</translation>
    </message>
    <message>
        <source>It becomes a new legend entry.</source>
        <translation>Es wird zu einem neuen Legendeneintrag.</translation>
    </message>
    <message>
        <source>It becomes the art of %1.</source>
        <translation>Es wird zur Grafik von %1.</translation>
    </message>
    <message>
        <source>This is not the standard layout, so you arrange its pieces next.</source>
        <translation>Dies ist nicht das Standardlayout, daher ordnen Sie als Nächstes die Teile an.</translation>
    </message>
    <message>
        <source>Pieces can be &amp;turned</source>
        <translation>Teile sind &amp;drehbar</translation>
    </message>
    <message>
        <source>Cut %1</source>
        <translation>%1 zerlegen</translation>
    </message>
    <message>
        <source>Choose a Sheet</source>
        <translation>Spritesheet wählen</translation>
    </message>
    <message>
        <source>The legend has no free colours for so many pieces.</source>
        <translation>Die Legende hat nicht genug freie Farben für so viele Teile.</translation>
    </message>
    <message>
        <source>Add Sheet</source>
        <translation>Spritesheet hinzufügen</translation>
    </message>
    <message>
        <source>Click a piece, or drag a block, to paint with it. Ctrl and the wheel zoom.</source>
        <translation>Klicken Sie ein Teil an oder ziehen Sie einen Block auf, um damit zu malen. Strg und Mausrad zoomen.</translation>
    </message>
    <message>
        <source>No colour of %1 picks this piece. Widen its key.</source>
        <translation>Keine Farbe von %1 wählt dieses Teil. Erweitern Sie den Schlüssel.</translation>
    </message>
    <message>
        <source>Change the Sheet&apos;s Cut</source>
        <translation>Aufteilung des Spritesheets ändern</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Spritesheet</translation>
    </message>
    <message>
        <source>Piece size</source>
        <translation>Teilgröße</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>Rand</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>Piece %1</source>
        <translation>Teil %1</translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s)</source>
        <translation>
            <numerusform>%n Teil</numerusform>
            <numerusform>%n Teile</numerusform>
        </translation>
    </message>
    <message>
        <source>Change Animation</source>
        <translation>Animation ändern</translation>
    </message>
    <message>
        <source>Animate the First with These</source>
        <translation>Das erste mit diesen animieren</translation>
    </message>
    <message>
        <source>write pieces from 0 to %1 with milliseconds, as in 4:150, 5:150</source>
        <translation>Teile von 0 bis %1 mit Millisekunden schreiben, wie in 4:150, 5:150</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>Animation</translation>
    </message>
    <message>
        <source>Pieces with their milliseconds, as in 4:150, 5:150</source>
        <translation>Teile mit ihren Millisekunden, wie in 4:150, 5:150</translation>
    </message>
    <message>
        <source>Pieces of the sheet</source>
        <translation>Teile des Spritesheets</translation>
    </message>
    <message>
        <source>An image changed on disk but was not reloaded. %1</source>
        <translation>Ein Bild wurde auf dem Datenträger geändert, aber nicht neu geladen. %1</translation>
    </message>
    <message>
        <source>Level with layers</source>
        <translation>Level mit Ebenen</translation>
    </message>
    <message>
        <source>Layers, objects and properties need a level file.</source>
        <translation>Ebenen, Objekte und Eigenschaften brauchen eine Leveldatei.</translation>
    </message>
    <message>
        <source>it cannot be moved to the trash</source>
        <translation>sie kann nicht in den Papierkorb verschoben werden</translation>
    </message>
    <message>
        <source>The level no longer uses %1.</source>
        <translation>Das Level verwendet %1 nicht mehr.</translation>
    </message>
    <message>
        <source>Move to Trash</source>
        <translation>In den Papierkorb</translation>
    </message>
    <message>
        <source>The layer &quot;%1&quot; is read-only. Paint it in %2, or duplicate it here.</source>
        <translation>Die Ebene „%1“ ist schreibgeschützt. Bemalen Sie sie in %2, oder duplizieren Sie sie hier.</translation>
    </message>
    <message>
        <source>The layer &quot;%1&quot; has no cells. Choose one that has in the Layers panel.</source>
        <translation>Die Ebene „%1“ hat keine Zellen. Wählen Sie im Bereich „Ebenen“ eine mit Zellen.</translation>
    </message>
    <message>
        <source>The stamp has too many colours for this layer&apos;s palette.</source>
        <translation>Der Stempel hat zu viele Farben für die Palette dieser Ebene.</translation>
    </message>
    <message>
        <source>Play Animations</source>
        <translation>Animationen abspielen</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Spielen</translation>
    </message>
    <message>
        <source>Play from the Pointer</source>
        <translation>Ab dem Mauszeiger spielen</translation>
    </message>
    <message>
        <source>&amp;Watch Solution</source>
        <translation>Lösung anse&amp;hen</translation>
    </message>
    <message>
        <source>Guess Roles from Names</source>
        <translation>Rollen aus Namen erraten</translation>
    </message>
    <message>
        <source>&amp;Reach</source>
        <translation>&amp;Erreichbarkeit</translation>
    </message>
    <message>
        <source>To be played, entries need roles such as solid, start and goal.</source>
        <translation>Zum Spielen brauchen Einträge Rollen wie Fest, Start und Ziel.</translation>
    </message>
    <message>
        <source>Guess from Names</source>
        <translation>Aus Namen erraten</translation>
    </message>
    <message>
        <source>Guess Roles</source>
        <translation>Rollen erraten</translation>
    </message>
    <message>
        <source>Roles were guessed. Check each entry&apos;s role, and the movement in the legend&apos;s settings.</source>
        <translation>Die Rollen wurden erraten. Prüfen Sie die Rolle jedes Eintrags und die Bewegung in den Legendeneinstellungen.</translation>
    </message>
    <message>
        <source>No name suggests a new role. Choose an entry, and set its role in its properties.</source>
        <translation>Kein Name legt eine neue Rolle nahe. Wählen Sie einen Eintrag und legen Sie die Rolle in seinen Eigenschaften fest.</translation>
    </message>
    <message>
        <source>Getting ready to play</source>
        <translation>Spiel wird vorbereitet</translation>
    </message>
    <message>
        <source>Point at an open cell and press %1 to start there.</source>
        <translation>Zeigen Sie auf eine freie Zelle und drücken Sie %1, um dort zu starten.</translation>
    </message>
    <message>
        <source>Play mode</source>
        <translation>Spielmodus</translation>
    </message>
    <message>
        <source>Finished in %1 s</source>
        <translation>In %1 s geschafft</translation>
    </message>
    <message>
        <source>Arrows: move. Space: jump</source>
        <translation>Pfeile: bewegen. Leertaste: springen</translation>
    </message>
    <message>
        <source>Arrows: move</source>
        <translation>Pfeile: bewegen</translation>
    </message>
    <message>
        <source>%1 of %2 picked up</source>
        <translation>%1 von %2 gesammelt</translation>
    </message>
    <message>
        <source>R: again. Esc: back</source>
        <translation>R: noch einmal. Esc: zurück</translation>
    </message>
    <message>
        <source>Looking for a way to the goal</source>
        <translation>Weg zum Ziel wird gesucht</translation>
    </message>
    <message>
        <source>No start yet</source>
        <translation>Noch kein Start</translation>
    </message>
    <message>
        <source>No goal yet</source>
        <translation>Noch kein Ziel</translation>
    </message>
    <message>
        <source>No verdict</source>
        <translation>Kein Ergebnis</translation>
    </message>
    <message>
        <source>No way to the goal</source>
        <translation>Kein Weg zum Ziel</translation>
    </message>
    <message>
        <source>Can be finished</source>
        <translation>Zu schaffen</translation>
    </message>
    <message>
        <source>has traps</source>
        <translation>hat Fallen</translation>
    </message>
    <message numerus="yes">
        <source>%n thing(s) out of reach</source>
        <translation>
            <numerusform>%n Ding unerreichbar</numerusform>
            <numerusform>%n Dinge unerreichbar</numerusform>
        </translation>
    </message>
    <message>
        <source>&quot;%1&quot; was left as it is. %2</source>
        <translation>„%1“ wurde belassen. %2</translation>
    </message>
    <message>
        <source>Discard Changes</source>
        <translation>Änderungen verwerfen</translation>
    </message>
    <message>
        <source>Projects</source>
        <translation>Projekte</translation>
    </message>
    <message>
        <source>A project file keeps its name and its folder, since its paths start there.</source>
        <translation>Eine Projektdatei behält Namen und Ordner, da ihre Pfade dort beginnen.</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Name</translation>
    </message>
    <message numerus="yes">
        <source>And %n more.</source>
        <translation>
            <numerusform>Und %n weitere.</numerusform>
            <numerusform>Und %n weitere.</numerusform>
        </translation>
    </message>
    <message>
        <source>level</source>
        <translation>level</translation>
    </message>
    <message>
        <source>&amp;Width in cells</source>
        <translation>&amp;Breite in Zellen</translation>
    </message>
    <message>
        <source>&amp;Height in cells</source>
        <translation>&amp;Höhe in Zellen</translation>
    </message>
    <message>
        <source>New Level %1</source>
        <translation>Neues Level %1</translation>
    </message>
    <message>
        <source>The copy is made from the saved file.</source>
        <translation>Die Kopie entsteht aus der gespeicherten Datei.</translation>
    </message>
    <message>
        <source>Duplicate %1</source>
        <translation>%1 duplizieren</translation>
    </message>
    <message>
        <source>Renaming changes the saved files.</source>
        <translation>Das Umbenennen ändert die gespeicherten Dateien.</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>%1 umbenennen</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>These files refer to %1, and are mended too:</source>
        <translation>Diese Dateien verweisen auf %1 und werden ebenfalls angepasst:</translation>
    </message>
    <message>
        <source>Renamed %1 to %2.</source>
        <translation>%1 in %2 umbenannt.</translation>
    </message>
    <message>
        <source>Move %1 to the trash?</source>
        <translation>%1 in den Papierkorb verschieben?</translation>
    </message>
    <message>
        <source>it cannot be moved to the trash: %1</source>
        <translation>sie kann nicht in den Papierkorb verschoben werden: %1</translation>
    </message>
    <message>
        <source>Take %1 Out of the Project</source>
        <translation>%1 aus dem Projekt nehmen</translation>
    </message>
    <message>
        <source>Moved %1 to the trash</source>
        <translation>%1 in den Papierkorb verschoben</translation>
    </message>
    <message>
        <source>Nothing was changed. %1</source>
        <translation>Es wurde nichts geändert. %1</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>%1 is not in %2</source>
        <translation>%1 ist nicht in %2</translation>
    </message>
    <message>
        <source>%1 is only in %2</source>
        <translation>%1 ist nur in %2</translation>
    </message>
    <message>
        <source>place or shape</source>
        <translation>Position oder Form</translation>
    </message>
    <message>
        <source>type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>art</source>
        <translation>Grafik</translation>
    </message>
    <message>
        <source>%1 differs in: %2</source>
        <translation>%1 unterscheidet sich in: %2</translation>
    </message>
    <message>
        <source>Compare With…</source>
        <translation>Vergleichen mit…</translation>
    </message>
    <message>
        <source>Stop Comparing</source>
        <translation>Vergleich beenden</translation>
    </message>
    <message>
        <source>Compare With</source>
        <translation>Vergleichen mit</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s)</source>
        <translation>
            <numerusform>%n Zelle</numerusform>
            <numerusform>%n Zellen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n layer(s)</source>
        <translation>
            <numerusform>%n Ebene</numerusform>
            <numerusform>%n Ebenen</numerusform>
        </translation>
    </message>
    <message>
        <source>its properties</source>
        <translation>seine Eigenschaften</translation>
    </message>
    <message>
        <source>This level has the same cells and objects as %1.</source>
        <translation>Dieses Level hat dieselben Zellen und Objekte wie %1.</translation>
    </message>
    <message>
        <source>This level differs from %1 in %2. Problems lists the differences.</source>
        <translation>Dieses Level weicht von %1 ab: %2. Die Unterschiede stehen unter „Probleme“.</translation>
    </message>
    <message>
        <source>In %1: %2</source>
        <translation>In %1: %2</translation>
    </message>
    <message>
        <source>the layer &quot;%1&quot; is not in %2</source>
        <translation>die Ebene „%1“ ist nicht in %2</translation>
    </message>
    <message>
        <source>the layer &quot;%1&quot; is only in %2</source>
        <translation>die Ebene „%1“ ist nur in %2</translation>
    </message>
    <message>
        <source>the level&apos;s properties differ</source>
        <translation>die Eigenschaften des Levels unterscheiden sich</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) of &quot;%1&quot; differ, from (%2) on</source>
        <translation>
            <numerusform>%n Zelle von „%1“ weicht ab, bei (%2)</numerusform>
            <numerusform>%n Zellen von „%1“ weichen ab, ab (%2)</numerusform>
        </translation>
    </message>
    <message>
        <source>Neighbouring Levels</source>
        <translation>Nachbarlevel</translation>
    </message>
    <message>
        <source>&amp;North</source>
        <translation>&amp;Norden</translation>
    </message>
    <message>
        <source>&amp;East</source>
        <translation>&amp;Osten</translation>
    </message>
    <message>
        <source>&amp;South</source>
        <translation>&amp;Süden</translation>
    </message>
    <message>
        <source>&amp;West</source>
        <translation>&amp;Westen</translation>
    </message>
    <message>
        <source>Go to the Nei&amp;ghbour</source>
        <translation>Zum Nachbarn &amp;gehen</translation>
    </message>
    <message>
        <source>Click to go to %1</source>
        <translation>Klicken, um zu %1 zu gehen</translation>
    </message>
    <message>
        <source>Search the project</source>
        <translation>Projekt durchsuchen</translation>
    </message>
    <message>
        <source>Files of the project</source>
        <translation>Dateien des Projekts</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>The project is empty. Make a level with the + button.</source>
        <translation>Das Projekt ist leer. Legen Sie mit der Schaltfläche + ein Level an.</translation>
    </message>
    <message>
        <source>Nothing has such a name.</source>
        <translation>Nichts hat einen solchen Namen.</translation>
    </message>
    <message>
        <source>Cells of an entry</source>
        <translation>Zellen eines Eintrags</translation>
    </message>
    <message>
        <source>A value of a field</source>
        <translation>Wert eines Attributs</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Gefunden</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>&amp;Look for</source>
        <translation>Suchen &amp;nach</translation>
    </message>
    <message>
        <source>F&amp;ield</source>
        <translation>&amp;Attribut</translation>
    </message>
    <message>
        <source>&amp;Find</source>
        <translation>&amp;Suchen</translation>
    </message>
    <message>
        <source>Replace &amp;with</source>
        <translation>Ersetzen &amp;durch</translation>
    </message>
    <message>
        <source>Choose what to find.</source>
        <translation>Wählen Sie, was gesucht wird.</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Suche läuft…</translation>
    </message>
    <message>
        <source>Double-click a level to open it.</source>
        <translation>Ein Doppelklick öffnet ein Level.</translation>
    </message>
    <message>
        <source>Find and Replace works on the saved files.</source>
        <translation>Suchen und Ersetzen arbeitet mit den gespeicherten Dateien.</translation>
    </message>
    <message>
        <source>Find and Replace in %1</source>
        <translation>Suchen und Ersetzen in %1</translation>
    </message>
    <message>
        <source>Replace %1 with %2</source>
        <translation>%1 durch %2 ersetzen</translation>
    </message>
    <message>
        <source>The world</source>
        <translation>Die Welt</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>Ziele</translation>
    </message>
    <message>
        <source>All; or names such as cave*, lake</source>
        <translation>Alle; oder Namen wie cave*, lake</translation>
    </message>
    <message>
        <source>Build makes every target. Each goes to a file, or to a folder that ends in a slash. Paths start in the project&apos;s folder.</source>
        <translation>„Erzeugen“ erstellt alle Ziele. Jedes geht in eine Datei oder in einen Ordner, der mit einem Schrägstrich endet. Pfade beginnen im Projektordner.</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Made of</source>
        <translation>&amp;Quelle</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>&amp;Format</translation>
    </message>
    <message>
        <source>&amp;Write to</source>
        <translation>&amp;Schreiben nach</translation>
    </message>
    <message>
        <source>&amp;Only</source>
        <translation>&amp;Nur</translation>
    </message>
    <message>
        <source>To read the files differently for this target:</source>
        <translation>Um die Dateien für dieses Ziel anders zu lesen:</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Entfernen</translation>
    </message>
    <message>
        <source>Targets of %1</source>
        <translation>Ziele von %1</translation>
    </message>
    <message>
        <source>Edit Targets</source>
        <translation>Ziele bearbeiten</translation>
    </message>
    <message numerus="yes">
        <source>Not all of %1 could be built; %n file(s) written</source>
        <translation>
            <numerusform>%1 konnte nicht ganz erzeugt werden; %n Datei geschrieben</numerusform>
            <numerusform>%1 konnte nicht ganz erzeugt werden; %n Dateien geschrieben</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is up to date</source>
        <translation>%1 ist aktuell</translation>
    </message>
    <message numerus="yes">
        <source>Built %1: %n file(s) written</source>
        <translation>
            <numerusform>%1 erzeugt: %n Datei geschrieben</numerusform>
            <numerusform>%1 erzeugt: %n Dateien geschrieben</numerusform>
        </translation>
    </message>
    <message>
        <source>Building %1</source>
        <translation>%1 wird erzeugt</translation>
    </message>
    <message>
        <source>The build was cancelled</source>
        <translation>Das Erzeugen wurde abgebrochen</translation>
    </message>
    <message>
        <source>&amp;World</source>
        <translation>We&amp;lt</translation>
    </message>
    <message>
        <source>the legend %1</source>
        <translation>die Legende %1</translation>
    </message>
    <message>
        <source>the export to %1</source>
        <translation>den Export nach %1</translation>
    </message>
    <message>
        <source>the User Data Folder %1</source>
        <translation>den Benutzerdatenordner %1</translation>
    </message>
    <message>
        <source>This changes the saved files.</source>
        <translation>Dies ändert die gespeicherten Dateien.</translation>
    </message>
    <message>
        <source>Move Settings into the Project</source>
        <translation>Einstellungen ins Projekt verschieben</translation>
    </message>
    <message>
        <source>Do Not Ask Again</source>
        <translation>Nicht mehr fragen</translation>
    </message>
    <message>
        <source>Only your settings know of %1, so a build does not.</source>
        <translation>Nur Ihre Einstellungen kennen %1, ein Build also nicht.</translation>
    </message>
    <message>
        <source>Move into the Project</source>
        <translation>Ins Projekt verschieben</translation>
    </message>
    <message>
        <source>The project %1 does not list this file.</source>
        <translation>Das Projekt %1 führt diese Datei nicht auf.</translation>
    </message>
    <message>
        <source>Add to the Project</source>
        <translation>Zum Projekt hinzufügen</translation>
    </message>
    <message>
        <source>It has %1. A project is one small file, %2, that lists them and says what is made from them.</source>
        <translation>Der Ordner enthält %1. Ein Projekt ist eine kleine Datei, %2, die sie auflistet und angibt, was daraus erzeugt wird.</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Projekt</translation>
    </message>
    <message>
        <source>Open &amp;Folder…</source>
        <translation>Ordner &amp;öffnen…</translation>
    </message>
    <message>
        <source>Open Folder</source>
        <translation>Ordner öffnen</translation>
    </message>
    <message>
        <source>&amp;World View</source>
        <translation>&amp;Weltansicht</translation>
    </message>
    <message>
        <source>Project &amp;Panel</source>
        <translation>&amp;Projektbereich</translation>
    </message>
    <message>
        <source>&amp;Open by Name…</source>
        <translation>Nach &amp;Namen öffnen…</translation>
    </message>
    <message>
        <source>&amp;Find and Replace…</source>
        <translation>&amp;Suchen und ersetzen…</translation>
    </message>
    <message>
        <source>&amp;Close Project</source>
        <translation>Projekt s&amp;chließen</translation>
    </message>
    <message>
        <source>New &amp;Level in the Project…</source>
        <translation>Neues &amp;Level im Projekt…</translation>
    </message>
    <message>
        <source>&amp;Build</source>
        <translation>&amp;Erzeugen</translation>
    </message>
    <message>
        <source>Build &amp;Everything Again</source>
        <translation>&amp;Alles neu erzeugen</translation>
    </message>
    <message>
        <source>Build on &amp;Save</source>
        <translation>&amp;Beim Speichern erzeugen</translation>
    </message>
    <message>
        <source>&amp;Targets…</source>
        <translation>&amp;Ziele…</translation>
    </message>
    <message>
        <source>&amp;Duplicate…</source>
        <translation>&amp;Duplizieren…</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>&amp;Umbenennen…</translation>
    </message>
    <message>
        <source>&amp;Move to Trash…</source>
        <translation>&amp;In den Papierkorb…</translation>
    </message>
    <message>
        <source>S&amp;how Its Folder</source>
        <translation>&amp;Ordner anzeigen</translation>
    </message>
    <message>
        <source>Looking through %1</source>
        <translation>%1 wird durchsucht</translation>
    </message>
    <message>
        <source>Make a project of %1?</source>
        <translation>Aus %1 ein Projekt machen?</translation>
    </message>
    <message>
        <source>Make a Project</source>
        <translation>Projekt anlegen</translation>
    </message>
    <message>
        <source>Open by Name</source>
        <translation>Nach Namen öffnen</translation>
    </message>
    <message>
        <source>Type part of a name</source>
        <translation>Teil eines Namens eingeben</translation>
    </message>
    <message>
        <source>A build reads the saved files.</source>
        <translation>Beim Erzeugen werden die gespeicherten Dateien gelesen.</translation>
    </message>
    <message>
        <source>Drag: draw a box for a new level · Ctrl+drag: no snapping</source>
        <translation>Ziehen: Rahmen für ein neues Level aufziehen · Strg+Ziehen: ohne Einrasten</translation>
    </message>
    <message numerus="yes">
        <source>Move %n Level(s)</source>
        <translation>
            <numerusform>%n Level verschieben</numerusform>
            <numerusform>%n Level verschieben</numerusform>
        </translation>
    </message>
    <message>
        <source>Drag: arrange · Ctrl+drag: no snapping · Double-click: edit</source>
        <translation>Ziehen: anordnen · Strg+Ziehen: ohne Einrasten · Doppelklick: bearbeiten</translation>
    </message>
    <message>
        <source>Take Out of the World</source>
        <translation>Aus der Welt nehmen</translation>
    </message>
    <message>
        <source>&amp;Edit the Level</source>
        <translation>Level &amp;bearbeiten</translation>
    </message>
    <message>
        <source>Take &amp;Out of the World</source>
        <translation>&amp;Aus der Welt nehmen</translation>
    </message>
    <message>
        <source>&amp;Nudge</source>
        <translation>&amp;Fein verschieben</translation>
    </message>
    <message>
        <source>Draw a &amp;New Level</source>
        <translation>&amp;Neues Level aufziehen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; overlaps &quot;%2&quot;</source>
        <translation>„%1“ überlappt „%2“</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has another grid or cell size than the world</source>
        <translation>„%1“ hat ein anderes Raster oder eine andere Zellgröße als die Welt</translation>
    </message>
    <message>
        <source>the world places &quot;%1&quot;, and there is no such level</source>
        <translation>die Welt platziert „%1“, aber ein solches Level gibt es nicht</translation>
    </message>
    <message>
        <source>This project has no levels yet. Press N and draw a box to make one.</source>
        <translation>Dieses Projekt hat noch keine Level. Drücken Sie N und ziehen Sie einen Rahmen auf, um eines anzulegen.</translation>
    </message>
    <message>
        <source>%1 (not placed)</source>
        <translation>%1 (nicht platziert)</translation>
    </message>
    <message>
        <source>%1, %2 cells, not placed</source>
        <translation>%1, %2 Zellen, nicht platziert</translation>
    </message>
    <message>
        <source>%1, %2 cells at %3</source>
        <translation>%1, %2 Zellen bei %3</translation>
    </message>
    <message>
        <source>The level, dressed by the learned rules</source>
        <translation>Das Level, mit den gelernten Regeln gestaltet</translation>
    </message>
    <message>
        <source>Plain &amp;values</source>
        <translation>Reine &amp;Werte</translation>
    </message>
    <message>
        <source>&amp;Tiles laid by hand</source>
        <translation>Von Hand gelegte &amp;Kacheln</translation>
    </message>
    <message>
        <source>&amp;Replace the rules of &quot;%1&quot;</source>
        <translation>&amp;Regeln von „%1“ ersetzen</translation>
    </message>
    <message>
        <source>Learn from Example</source>
        <translation>Aus Beispiel lernen</translation>
    </message>
    <message>
        <source>Use These Rules</source>
        <translation>Diese Regeln verwenden</translation>
    </message>
    <message>
        <source>Learning…</source>
        <translation>Wird gelernt…</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Muster</translation>
    </message>
    <message>
        <source>Not looked at</source>
        <translation>Nicht beachtet</translation>
    </message>
    <message>
        <source>Must not be: %1</source>
        <translation>Darf nicht sein: %1</translation>
    </message>
    <message>
        <source>Must be: %1</source>
        <translation>Muss sein: %1</translation>
    </message>
    <message>
        <source>a level has a limit of %1 layers</source>
        <translation>ein Level hat ein Limit von %1 Ebenen</translation>
    </message>
    <message>
        <source>rules</source>
        <comment>a layer&apos;s name</comment>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>%1. Paint on &quot;%2&quot; and the tiles follow.</source>
        <translation>%1. Malen Sie auf „%2“, und die Kacheln folgen.</translation>
    </message>
    <message>
        <source>Hide the Plain Colours</source>
        <translation>Reine Farben ausblenden</translation>
    </message>
    <message>
        <source>Sheets</source>
        <translation>Spritesheets</translation>
    </message>
    <message>
        <source>Sheets and rule files</source>
        <translation>Spritesheets und Regeldateien</translation>
    </message>
    <message>
        <source>Choose a Sheet for New Rules, or a Rule File</source>
        <translation>Spritesheet für neue Regeln oder Regeldatei wählen</translation>
    </message>
    <message>
        <source>Add a Rules Layer</source>
        <translation>Regelebene hinzufügen</translation>
    </message>
    <message>
        <source>First make an example: add a cell layer, drop a sheet on the legend, and lay its pieces over part of your level.</source>
        <translation>Erstellen Sie zuerst ein Beispiel: Fügen Sie eine Zellebene hinzu, ziehen Sie ein Spritesheet auf die Legende und legen Sie dessen Teile über ein Stück Ihres Levels.</translation>
    </message>
    <message>
        <source>Convert to Plain Tiles</source>
        <translation>In einfache Kacheln umwandeln</translation>
    </message>
    <message>
        <source>Take the rules out of %1?</source>
        <translation>Die Regeln aus %1 entfernen?</translation>
    </message>
    <message>
        <source>This layer keeps their tiles. Other layers and levels with that legend lose them.</source>
        <translation>Diese Ebene behält ihre Kacheln. Andere Ebenen und Level mit dieser Legende verlieren sie.</translation>
    </message>
    <message>
        <source>the rules&apos; sheet cannot be read</source>
        <translation>das Spritesheet der Regeln kann nicht gelesen werden</translation>
    </message>
    <message>
        <source>Move the Rules to the Legend</source>
        <translation>Regeln in die Legende verschieben</translation>
    </message>
    <message>
        <source>no pieces yet</source>
        <translation>noch keine Teile</translation>
    </message>
    <message>
        <source>mirrored</source>
        <translation>gespiegelt</translation>
    </message>
    <message>
        <source>Change a Rule</source>
        <translation>Regel ändern</translation>
    </message>
    <message>
        <source>Active</source>
        <translation>Aktiv</translation>
    </message>
    <message>
        <source>Chance, %</source>
        <translation>Chance, %</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Spiegeln</translation>
    </message>
    <message>
        <source>Left and right</source>
        <translation>Links und rechts</translation>
    </message>
    <message>
        <source>Up and down</source>
        <translation>Oben und unten</translation>
    </message>
    <message>
        <source>Same choice</source>
        <translation>Gleiche Wahl</translation>
    </message>
    <message>
        <source>A mirrored pattern chooses the piece that the plain one would.</source>
        <translation>Ein gespiegeltes Muster wählt dasselbe Teil wie das ungespiegelte.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Keeps later rules from the cells that this one dresses.</source>
        <translation>Hält spätere Regeln von den Zellen fern, die diese gestaltet.</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Wo</translation>
    </message>
    <message>
        <source>Every</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Only in every Nth column and row.</source>
        <translation>Nur in jeder N-ten Spalte und Zeile.</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>Versatz</translation>
    </message>
    <message>
        <source>Checker</source>
        <translation>Schachbrett</translation>
    </message>
    <message>
        <source>Shift rows</source>
        <translation>Zeilen versetzen</translation>
    </message>
    <message>
        <source>Shift columns</source>
        <translation>Spalten versetzen</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>Darstellung</translation>
    </message>
    <message>
        <source>Opacity, %</source>
        <translation>Deckkraft, %</translation>
    </message>
    <message>
        <source>Pivot, %</source>
        <translation>Pivot, %</translation>
    </message>
    <message>
        <source>The point of a stamp that lies on the cell.</source>
        <translation>Der Punkt eines Stempels, der auf der Zelle liegt.</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>Change a Group</source>
        <translation>Gruppe ändern</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Optional</translation>
    </message>
    <message>
        <source>The group applies only on the layers that switch it on.</source>
        <translation>Die Gruppe gilt nur auf Ebenen, die sie einschalten.</translation>
    </message>
    <message>
        <source>Nothing fits</source>
        <translation>Nichts passt</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Leer</translation>
    </message>
    <message>
        <source>Outside</source>
        <translation>Außerhalb</translation>
    </message>
    <message>
        <source>What the pattern finds beyond the level&apos;s edge.</source>
        <translation>Was das Muster jenseits des Levelrands vorfindet.</translation>
    </message>
    <message>
        <source>In patches</source>
        <translation>In Flecken</translation>
    </message>
    <message>
        <source>Fineness</source>
        <translation>Feinheit</translation>
    </message>
    <message>
        <source>Octaves</source>
        <translation>Oktaven</translation>
    </message>
    <message>
        <source>Patch seed</source>
        <translation>Flecken-Seed</translation>
    </message>
    <message>
        <source>Jitter from</source>
        <translation>Streuung von</translation>
    </message>
    <message>
        <source>Jitter to</source>
        <translation>Streuung bis</translation>
    </message>
    <message>
        <source>Change the Rules&apos; Source</source>
        <translation>Quelle der Regeln ändern</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Change the Seed</source>
        <translation>Seed ändern</translation>
    </message>
    <message>
        <source>Choose Anew</source>
        <translation>Neu würfeln</translation>
    </message>
    <message>
        <source>Switch a Group</source>
        <translation>Gruppe umschalten</translation>
    </message>
    <message>
        <source>Change the Rules&apos; Sheet</source>
        <translation>Spritesheet der Regeln ändern</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a value nor the name of an entry.</source>
        <translation>„%1“ ist weder ein Wert noch der Name eines Eintrags.</translation>
    </message>
    <message>
        <source>Change a Set</source>
        <translation>Menge ändern</translation>
    </message>
    <message>
        <source>Sets of values</source>
        <translation>Wertemengen</translation>
    </message>
    <message>
        <source>Remove a Set</source>
        <translation>Menge entfernen</translation>
    </message>
    <message>
        <source>values, with commas</source>
        <translation>Werte, mit Kommas</translation>
    </message>
    <message>
        <source>Remove the Set</source>
        <translation>Menge entfernen</translation>
    </message>
    <message>
        <source>New set</source>
        <translation>Neue Menge</translation>
    </message>
    <message>
        <source>A set needs a name of its own that starts with a letter.</source>
        <translation>Eine Menge braucht einen eigenen Namen, der mit einem Buchstaben beginnt.</translation>
    </message>
    <message>
        <source>its name</source>
        <translation>ihr Name</translation>
    </message>
    <message>
        <source>All rules</source>
        <translation>Alle Regeln</translation>
    </message>
    <message>
        <source>Click a piece to add it to the rule&apos;s choices or to take it away. Drag over several for a stamp.</source>
        <translation>Klicken Sie ein Teil an, um es zur Auswahl der Regel hinzuzufügen oder daraus zu entfernen. Ziehen Sie für einen Stempel über mehrere.</translation>
    </message>
    <message>
        <source>Change a Rule&apos;s Pieces</source>
        <translation>Teile einer Regel ändern</translation>
    </message>
    <message>
        <source>Close the Rules Editor</source>
        <translation>Regeleditor schließen</translation>
    </message>
    <message>
        <source>New &amp;Rules Layer…</source>
        <translation>Neue &amp;Regelebene…</translation>
    </message>
    <message>
        <source>&amp;Learn from Example…</source>
        <translation>Aus Beispiel &amp;lernen…</translation>
    </message>
    <message>
        <source>&amp;Edit Rules</source>
        <translation>Regeln &amp;bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Move the Rules to the Legend</source>
        <translation>Regeln in die Legende &amp;verschieben</translation>
    </message>
    <message>
        <source>&amp;Convert to Plain Tiles</source>
        <translation>In einfache Kacheln &amp;umwandeln</translation>
    </message>
    <message>
        <source>Add a Rule</source>
        <translation>Regel hinzufügen</translation>
    </message>
    <message>
        <source>Duplicate the Rule</source>
        <translation>Regel duplizieren</translation>
    </message>
    <message>
        <source>Duplicate a Rule</source>
        <translation>Regel duplizieren</translation>
    </message>
    <message>
        <source>Remove the Rule</source>
        <translation>Regel entfernen</translation>
    </message>
    <message>
        <source>Move the Rule Up</source>
        <translation>Regel nach oben</translation>
    </message>
    <message>
        <source>Move the Rule Down</source>
        <translation>Regel nach unten</translation>
    </message>
    <message>
        <source>Rules dress plain cells in tiles while you paint. Write them, or lay some tiles by hand and have them learned.</source>
        <translation>Regeln gestalten einfache Zellen beim Malen mit Kacheln. Schreiben Sie sie selbst, oder legen Sie einige Kacheln von Hand und lassen Sie die Regeln lernen.</translation>
    </message>
    <message>
        <source>Rules of</source>
        <translation>Regeln von</translation>
    </message>
    <message>
        <source>The rule file cannot be read. Problems says why.</source>
        <translation>Die Regeldatei kann nicht gelesen werden. Der Grund steht unter „Probleme“.</translation>
    </message>
    <message>
        <source>Edit Rules</source>
        <translation>Regeln bearbeiten</translation>
    </message>
    <message>
        <source>Click a piece of the sheet to make the first rule.</source>
        <translation>Klicken Sie ein Teil des Spritesheets an, um die erste Regel anzulegen.</translation>
    </message>
    <message>
        <source>Set: %1</source>
        <translation>Menge: %1</translation>
    </message>
    <message>
        <source>Anything</source>
        <comment>but an empty cell</comment>
        <translation>Irgendetwas</translation>
    </message>
    <message>
        <source>Remove a Rule</source>
        <translation>Regel entfernen</translation>
    </message>
    <message>
        <source>Move a Rule</source>
        <translation>Regel verschieben</translation>
    </message>
    <message>
        <source>Change a Pattern</source>
        <translation>Muster ändern</translation>
    </message>
    <message>
        <source>What a click on the pattern asks for</source>
        <translation>Was ein Klick auf das Muster verlangt</translation>
    </message>
    <message>
        <source>Click a place of the pattern once to ask for this, and again to forbid it.</source>
        <translation>Klicken Sie eine Stelle des Musters einmal an, um dies zu verlangen, und noch einmal, um es zu verbieten.</translation>
    </message>
    <message>
        <source>Size of the pattern</source>
        <translation>Größe des Musters</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Wenn</translation>
    </message>
    <message>
        <source>Put one of</source>
        <translation>Eines davon legen</translation>
    </message>
    <message>
        <source>Resize a Pattern</source>
        <translation>Mustergröße ändern</translation>
    </message>
    <message>
        <source>Changed: %1 · Failed: %2 · Unchanged: %3</source>
        <translation>Geändert: %1 · Fehlgeschlagen: %2 · Unverändert: %3</translation>
    </message>
    <message>
        <source>File to write</source>
        <translation>Zieldatei</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>&amp;Durchsuchen…</translation>
    </message>
    <message>
        <source>Making the preview…</source>
        <translation>Vorschau wird erstellt…</translation>
    </message>
    <message>
        <source>Files of the export</source>
        <translation>Dateien des Exports</translation>
    </message>
    <message>
        <source>Nothing would be written.</source>
        <translation>Es würde nichts geschrieben.</translation>
    </message>
    <message>
        <source>Too large for a preview.</source>
        <translation>Zu groß für eine Vorschau.</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>All; or a, b</source>
        <translation>Alle; oder a, b</translation>
    </message>
    <message>
        <source>&amp;Folder:</source>
        <translation>&amp;Ordner:</translation>
    </message>
    <message>
        <source>&amp;Choose…</source>
        <translation>&amp;Wählen…</translation>
    </message>
    <message>
        <source>Folder for the Project</source>
        <translation>Ordner für das Projekt</translation>
    </message>
    <message>
        <source>%1 becomes a project of its own, with levels, a legend and copies of the art.</source>
        <translation>%1 wird zu einem eigenen Projekt mit Leveln, einer Legende und Kopien der Grafiken.</translation>
    </message>
    <message>
        <source>Your files stay as they are. Whatever cannot be kept is listed afterwards.</source>
        <translation>Ihre Dateien bleiben, wie sie sind. Was nicht erhalten bleibt, wird danach aufgelistet.</translation>
    </message>
    <message>
        <source>Import from %1</source>
        <translation>Aus %1 importieren</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>%1 is not empty.</source>
        <translation>%1 ist nicht leer.</translation>
    </message>
    <message>
        <source>Files there that have the names of imported ones will be replaced, such as tilewright.json and legend.json.</source>
        <translation>Dateien dort, die wie importierte heißen, werden ersetzt, etwa tilewright.json und legend.json.</translation>
    </message>
    <message>
        <source>Choose Another</source>
        <translation>Anderen wählen</translation>
    </message>
    <message>
        <source>Import Into It</source>
        <translation>Dorthin importieren</translation>
    </message>
    <message numerus="yes">
        <source>%n picture(s)</source>
        <translation>
            <numerusform>%n Bild</numerusform>
            <numerusform>%n Bilder</numerusform>
        </translation>
    </message>
    <message>
        <source>Imported %1: %2</source>
        <translation>%1 importiert: %2</translation>
    </message>
    <message>
        <source>Nothing was imported. %1</source>
        <translation>Es wurde nichts importiert. %1</translation>
    </message>
    <message>
        <source>Importing %1</source>
        <translation>%1 wird importiert</translation>
    </message>
    <message>
        <source>The import was cancelled, and nothing was written</source>
        <translation>Der Import wurde abgebrochen, und es wurde nichts geschrieben</translation>
    </message>
    <message>
        <source>All that can be imported</source>
        <translation>Alle importierbaren Dateien</translation>
    </message>
    <message>
        <source>These layers are read-only, and follow every save in your paint program. Import the file to paint them here.</source>
        <translation>Diese Ebenen sind schreibgeschützt und folgen jedem Speichern in Ihrem Malprogramm. Importieren Sie die Datei, um sie hier zu bemalen.</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importieren…</translation>
    </message>
    <message>
        <source>Cave with rules</source>
        <translation>Höhle mit Regeln</translation>
    </message>
    <message>
        <source>Region map</source>
        <translation>Regionenkarte</translation>
    </message>
    <message numerus="yes">
        <source>%1 (%n note(s), listed under Problems)</source>
        <translation>
            <numerusform>%1 (%n Hinweis, siehe „Probleme“)</numerusform>
            <numerusform>%1 (%n Hinweise, siehe „Probleme“)</numerusform>
        </translation>
    </message>
    <message>
        <source>Files of other editors</source>
        <translation>Dateien anderer Editoren</translation>
    </message>
    <message>
        <source>I&amp;mport from Tiled, LDtk or Aseprite…</source>
        <translation>Aus Tiled, LDtk oder Aseprite i&amp;mportieren…</translation>
    </message>
    <message>
        <source>Select Same Art</source>
        <translation>Gleiche Grafik auswählen</translation>
    </message>
    <message>
        <source>Select Same Group</source>
        <translation>Gleiche Gruppe auswählen</translation>
    </message>
    <message>
        <source>Replace With…</source>
        <translation>Ersetzen durch…</translation>
    </message>
    <message>
        <source>Al&amp;ign</source>
        <translation>Ausr&amp;ichten</translation>
    </message>
    <message>
        <source>Align Left Edges</source>
        <translation>Links ausrichten</translation>
    </message>
    <message>
        <source>Align Centres in a Column</source>
        <translation>In einer Spalte zentrieren</translation>
    </message>
    <message>
        <source>Align Right Edges</source>
        <translation>Rechts ausrichten</translation>
    </message>
    <message>
        <source>Align Tops</source>
        <translation>Oben ausrichten</translation>
    </message>
    <message>
        <source>Align Centres in a Row</source>
        <translation>In einer Zeile zentrieren</translation>
    </message>
    <message>
        <source>Align Bottoms</source>
        <translation>Unten ausrichten</translation>
    </message>
    <message>
        <source>Distribute Left to Right</source>
        <translation>Von links nach rechts verteilen</translation>
    </message>
    <message>
        <source>Distribute Top to Bottom</source>
        <translation>Von oben nach unten verteilen</translation>
    </message>
    <message>
        <source>Move to the Trash</source>
        <translation>In den Papierkorb</translation>
    </message>
    <message>
        <source>Not everything was moved to the trash</source>
        <translation>Nicht alles wurde in den Papierkorb verschoben</translation>
    </message>
    <message>
        <source>Rename Art</source>
        <translation>Grafik umbenennen</translation>
    </message>
    <message>
        <source>Every tile that uses it is mended. Change the folders to move it to another group or pack.</source>
        <translation>Jede Kachel, die sie verwendet, wird angepasst. Ändern Sie die Ordner, um sie in eine andere Gruppe oder ein anderes Paket zu verschieben.</translation>
    </message>
    <message numerus="yes">
        <source>Renamed %1, and mended %n tile(s)</source>
        <translation>
            <numerusform>%1 umbenannt und %n Kachel angepasst</numerusform>
            <numerusform>%1 umbenannt und %n Kacheln angepasst</numerusform>
        </translation>
    </message>
    <message>
        <source>Renamed %1</source>
        <translation>%1 umbenannt</translation>
    </message>
    <message>
        <source>Made %1</source>
        <translation>%1 angelegt</translation>
    </message>
    <message numerus="yes">
        <source>Made %n duplicate(s)</source>
        <translation>
            <numerusform>%n Duplikat angelegt</numerusform>
            <numerusform>%n Duplikate angelegt</numerusform>
        </translation>
    </message>
    <message>
        <source>New Folder</source>
        <translation>Neuer Ordner</translation>
    </message>
    <message>
        <source>It is made in %1.</source>
        <translation>Er wird in %1 angelegt.</translation>
    </message>
    <message numerus="yes">
        <source>%n item(s)</source>
        <translation>
            <numerusform>%n Element</numerusform>
            <numerusform>%n Elemente</numerusform>
        </translation>
    </message>
    <message>
        <source>A tile&apos;s PNG goes with it.</source>
        <translation>Das PNG einer Kachel geht mit.</translation>
    </message>
    <message>
        <source>No tile uses this art.</source>
        <translation>Keine Kachel verwendet diese Grafik.</translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s) will miss this art and no longer build.</source>
        <translation>
            <numerusform>%n Kachel fehlt dann diese Grafik, und sie lässt sich nicht mehr erzeugen.</numerusform>
            <numerusform>%n Kacheln fehlt dann diese Grafik, und sie lassen sich nicht mehr erzeugen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The Workbench is empty</source>
        <translation>Die Workbench ist leer</translation>
    </message>
    <message>
        <source>Clear the Workbench?</source>
        <translation>Die Workbench leeren?</translation>
    </message>
    <message numerus="yes">
        <source>All that is on it, with %n tile(s), moves to the trash. The Tiles folder stays as it is.</source>
        <translation>
            <numerusform>Ihr ganzer Inhalt, mit %n Kachel, kommt in den Papierkorb. Der Ordner Tiles bleibt, wie er ist.</numerusform>
            <numerusform>Ihr ganzer Inhalt, mit %n Kacheln, kommt in den Papierkorb. Der Ordner Tiles bleibt, wie er ist.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cleared the Workbench</source>
        <translation>Workbench geleert</translation>
    </message>
    <message>
        <source>Undoing</source>
        <translation>Wird rückgängig gemacht</translation>
    </message>
    <message>
        <source>The files are as they were</source>
        <translation>Die Dateien sind wieder wie zuvor</translation>
    </message>
    <message>
        <source>Not all was undone</source>
        <translation>Nicht alles wurde rückgängig gemacht</translation>
    </message>
    <message>
        <source>Undo This</source>
        <translation>Rückgängig machen</translation>
    </message>
    <message>
        <source>Art in the Library</source>
        <translation>Grafiken in der Bibliothek</translation>
    </message>
    <message>
        <source>Tiles and Folders</source>
        <translation>Kacheln und Ordner</translation>
    </message>
    <message>
        <source>Where Used…</source>
        <translation>Verwendung…</translation>
    </message>
    <message>
        <source>Unused Art…</source>
        <translation>Unbenutzte Grafiken…</translation>
    </message>
    <message>
        <source>Rename Art…</source>
        <translation>Grafik umbenennen…</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Umbenennen…</translation>
    </message>
    <message>
        <source>Duplicate Art</source>
        <translation>Grafik duplizieren</translation>
    </message>
    <message>
        <source>Duplicate in Its Folder</source>
        <translation>Im Ordner duplizieren</translation>
    </message>
    <message>
        <source>New Pack or Group…</source>
        <translation>Neues Paket oder neue Gruppe…</translation>
    </message>
    <message>
        <source>New Folder…</source>
        <translation>Neuer Ordner…</translation>
    </message>
    <message>
        <source>Show Art in the File Manager</source>
        <translation>Grafik im Dateimanager anzeigen</translation>
    </message>
    <message>
        <source>Show in the File Manager</source>
        <translation>Im Dateimanager anzeigen</translation>
    </message>
    <message>
        <source>Move Art to the Trash…</source>
        <translation>Grafik in den Papierkorb…</translation>
    </message>
    <message>
        <source>Move to the Trash…</source>
        <translation>In den Papierkorb…</translation>
    </message>
    <message>
        <source>Clear Workbench…</source>
        <translation>Workbench leeren…</translation>
    </message>
    <message>
        <source>&amp;Search</source>
        <translation>&amp;Suchen</translation>
    </message>
    <message>
        <source>Double-click a tile to edit it; right-click for more</source>
        <translation>Doppelklick auf eine Kachel: bearbeiten; Rechtsklick: mehr</translation>
    </message>
    <message>
        <source>Open a User Data Folder</source>
        <translation>Benutzerdatenordner öffnen</translation>
    </message>
    <message>
        <source>this is not a User Data Folder</source>
        <translation>dies ist kein Benutzerdatenordner</translation>
    </message>
    <message>
        <source>choose the folder that holds Elements or Grounds</source>
        <translation>den Ordner wählen, der Elements oder Grounds enthält</translation>
    </message>
    <message>
        <source>P&amp;ack</source>
        <translation>Pa&amp;ket</translation>
    </message>
    <message>
        <source>Open a User Data Folder…</source>
        <translation>Benutzerdatenordner öffnen…</translation>
    </message>
    <message>
        <source>Replace it in all tiles of the User Data Folder</source>
        <translation>In allen Kacheln des Benutzerdatenordners ersetzen</translation>
    </message>
    <message>
        <source>Reading the tiles</source>
        <translation>Kacheln werden gelesen</translation>
    </message>
    <message>
        <source>this tile has a mistake, so it stays as it is</source>
        <translation>diese Kachel hat einen Fehler und bleibt daher, wie sie ist</translation>
    </message>
    <message numerus="yes">
        <source>Replaced the art in the open tiles, and saved %n other(s)</source>
        <translation>
            <numerusform>Grafik in den geöffneten Kacheln ersetzt und %n weitere gespeichert</numerusform>
            <numerusform>Grafik in den geöffneten Kacheln ersetzt und %n weitere gespeichert</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Use this for %n selected element(s):</source>
        <translation>
            <numerusform>Für %n ausgewähltes Element verwenden:</numerusform>
            <numerusform>Für %n ausgewählte Elemente verwenden:</numerusform>
        </translation>
    </message>
    <message>
        <source>this art</source>
        <translation>diese Grafik</translation>
    </message>
    <message>
        <source>No tile uses %1</source>
        <translation>Keine Kachel verwendet %1</translation>
    </message>
    <message>
        <source>Where Used</source>
        <translation>Verwendung</translation>
    </message>
    <message numerus="yes">
        <source>%1 is in %n tile(s).</source>
        <translation>
            <numerusform>%1 kommt in %n Kachel vor.</numerusform>
            <numerusform>%1 kommt in %n Kacheln vor.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every picture is used by some tile</source>
        <translation>Jedes Bild wird von einer Kachel verwendet</translation>
    </message>
    <message>
        <source>Unused Art</source>
        <translation>Unbenutzte Grafiken</translation>
    </message>
    <message numerus="yes">
        <source>No saved tile uses %n picture(s). Scripts and variations may still pick them.</source>
        <translation>
            <numerusform>%n Bild wird von keiner gespeicherten Kachel verwendet. Skripte und Varianten können es dennoch wählen.</numerusform>
            <numerusform>%n Bilder werden von keiner gespeicherten Kachel verwendet. Skripte und Varianten können sie dennoch wählen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Moved %n picture(s) to the trash</source>
        <translation>
            <numerusform>%n Bild in den Papierkorb verschoben</numerusform>
            <numerusform>%n Bilder in den Papierkorb verschoben</numerusform>
        </translation>
    </message>
    <message>
        <source>Search the art</source>
        <translation>Grafiken suchen</translation>
    </message>
    <message>
        <source>Kinds of art</source>
        <translation>Arten von Grafiken</translation>
    </message>
    <message>
        <source>No art here yet. Drop PNG files on a tile&apos;s canvas to add them.</source>
        <translation>Hier gibt es noch keine Grafiken. Ziehen Sie PNG-Dateien auf die Leinwand einer Kachel, um sie hinzuzufügen.</translation>
    </message>
    <message>
        <source>Search the tiles</source>
        <translation>Kacheln suchen</translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s) found</source>
        <translation>
            <numerusform>%n Kachel gefunden</numerusform>
            <numerusform>%n Kacheln gefunden</numerusform>
        </translation>
    </message>
    <message>
        <source>Checking the tiles</source>
        <translation>Kacheln werden geprüft</translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s) cannot be built</source>
        <translation>
            <numerusform>%n Kachel kann nicht erzeugt werden</numerusform>
            <numerusform>%n Kacheln können nicht erzeugt werden</numerusform>
        </translation>
    </message>
    <message>
        <source>Leave Them Out</source>
        <translation>Weglassen</translation>
    </message>
    <message>
        <source>Copy Them Too</source>
        <translation>Auch kopieren</translation>
    </message>
    <message>
        <source>Automatic takes the layer of the group&apos;s other elements in this tile, or else in the pack.</source>
        <translation>„Automatisch“ nimmt die Ebene der anderen Elemente der Gruppe in dieser Kachel, sonst im Paket.</translation>
    </message>
    <message>
        <source>Browse the User Data Folder</source>
        <translation>Benutzerdatenordner durchsehen</translation>
    </message>
    <message>
        <source>Nothing was exported</source>
        <translation>Es wurde nichts exportiert</translation>
    </message>
    <message>
        <source>Keep the selected elements</source>
        <translation>Ausgewählte Elemente behalten</translation>
    </message>
    <message>
        <source>Elements that are selected or on a locked layer stay as they are.</source>
        <translation>Elemente, die ausgewählt sind oder auf einer gesperrten Ebene liegen, bleiben, wie sie sind.</translation>
    </message>
    <message>
        <source>Every variation with these settings is in the folder already.</source>
        <translation>Alle Varianten mit diesen Einstellungen sind bereits im Ordner.</translation>
    </message>
    <message>
        <source>These settings give no more tiles that the folder lacks.</source>
        <translation>Diese Einstellungen ergeben keine weiteren Kacheln, die im Ordner fehlen.</translation>
    </message>
    <message>
        <source>All are written, unless you click the ones you want.</source>
        <translation>Alle werden geschrieben, außer Sie klicken die gewünschten an.</translation>
    </message>
    <message>
        <source>the layer &quot;%1&quot; has one of the colours, and this kind of file is never written to</source>
        <translation>die Ebene „%1“ enthält eine der Farben, und diese Art von Datei wird nie beschrieben</translation>
    </message>
    <message>
        <source>import it first</source>
        <translation>zuerst importieren</translation>
    </message>
    <message>
        <source>saving this image would lose its further frames or its 16-bit colours</source>
        <translation>beim Speichern dieses Bildes gingen seine weiteren Frames oder seine 16-Bit-Farben verloren</translation>
    </message>
    <message>
        <source>save it as an ordinary PNG first</source>
        <translation>zuerst als gewöhnliches PNG speichern</translation>
    </message>
    <message>
        <source>only a JSON legend can be changed</source>
        <translation>nur eine JSON-Legende kann geändert werden</translation>
    </message>
    <message>
        <source>set &quot;legend&quot; in the project, or make one with &quot;tilewright-cli legend&quot;</source>
        <translation>im Projekt &quot;legend&quot; setzen oder mit &quot;tilewright-cli legend&quot; eine anlegen</translation>
    </message>
    <message>
        <source>Use as Autotile</source>
        <translation>Als Autotile verwenden</translation>
    </message>
    <message>
        <source>Give Them to the Type</source>
        <translation>Auf den Typ übertragen</translation>
    </message>
    <message>
        <source>A placed %1 has the art and the role of its type, not those of the entry %2.</source>
        <translation>Ein gesetztes Objekt %1 hat Grafik und Rolle seines Typs, nicht die des Eintrags %2.</translation>
    </message>
    <message>
        <source>Objects of a type</source>
        <translation>Objekte eines Typs</translation>
    </message>
    <message>
        <source>Files that have it</source>
        <translation>Dateien, die es enthalten</translation>
    </message>
    <message numerus="yes">
        <source>%1 to replace in %n file(s). Undo in the World view takes all of it back.</source>
        <translation>
            <numerusform>%1 zu ersetzen in %n Datei. „Rückgängig“ in der Weltansicht nimmt alles zurück.</numerusform>
            <numerusform>%1 zu ersetzen in %n Dateien. „Rückgängig“ in der Weltansicht nimmt alles zurück.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing in the project has it.</source>
        <translation>Nichts im Projekt enthält es.</translation>
    </message>
    <message numerus="yes">
        <source>Replaced %1 in %n file(s).</source>
        <translation>
            <numerusform>%1 in %n Datei ersetzt.</numerusform>
            <numerusform>%1 in %n Dateien ersetzt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Open your work</source>
        <translation>Eigene Arbeit öffnen</translation>
    </message>
    <message>
        <source>A &amp;First Level in Ten Minutes</source>
        <translation>Ein &amp;erstes Level in zehn Minuten</translation>
    </message>
    <message>
        <source>Linked</source>
        <translation>Verbunden</translation>
    </message>
    <message>
        <source>Square Types…</source>
        <translation>Feldtypen…</translation>
    </message>
    <message>
        <source>Select Objects</source>
        <translation>Objekte auswählen</translation>
    </message>
    <message>
        <source>Place Objects</source>
        <translation>Objekte setzen</translation>
    </message>
    <message>
        <source>Object Types…</source>
        <translation>Objekttypen…</translation>
    </message>
    <message>
        <source>Search in %1</source>
        <translation>In %1 suchen</translation>
    </message>
    <message>
        <source>it is read-only, or open in another program</source>
        <translation>sie ist schreibgeschützt oder in einem anderen Programm geöffnet</translation>
    </message>
    <message>
        <source>the scene of &quot;%1&quot; is not at %2, and Godot needs it to open the level</source>
        <translation>die Szene von &quot;%1&quot; liegt nicht unter %2, und Godot braucht sie, um das Level zu öffnen</translation>
    </message>
    <message>
        <source>an object has keys of these names itself, so the fields end in _: %1</source>
        <translation>ein Objekt hat selbst Schlüssel mit diesen Namen, daher enden die Felder auf _: %1</translation>
    </message>
    <message>
        <source>print the cells smaller (--cell-mm)</source>
        <translation>die Zellen kleiner drucken (--cell-mm)</translation>
    </message>
    <message>
        <source>the export to %1 changes a tileset that this map uses too</source>
        <translation>der Export nach %1 ändert ein Tileset, das auch diese Karte verwendet</translation>
    </message>
    <message>
        <source>export it again, under another name if it is for another engine</source>
        <translation>sie erneut exportieren, für eine andere Engine unter anderem Namen</translation>
    </message>
    <message>
        <source>Phaser would set these fields on the sprite itself, so they end in _: %1</source>
        <translation>Phaser würde diese Felder am Sprite selbst setzen, daher enden sie auf _: %1</translation>
    </message>
    <message>
        <source>the target is a source file of the game, not an export</source>
        <translation>das Ziel ist eine Quelldatei des Spiels und kein Export</translation>
    </message>
    <message>
        <source>two targets would give their side files the same names, such as %1</source>
        <translation>zwei Ziele gäben ihren Begleitdateien dieselben Namen, etwa %1</translation>
    </message>
    <message>
        <source>give each target a folder of its own</source>
        <translation>jedem Ziel einen eigenen Ordner geben</translation>
    </message>
    <message>
        <source>%1 is also used in %2.</source>
        <translation>%1 wird auch in %2 verwendet.</translation>
    </message>
    <message>
        <source>Their cells would no longer match the entry. To have them repainted, make this change in one of those levels.</source>
        <translation>Deren Zellen würden nicht mehr zum Eintrag passen. Um sie umfärben zu lassen, die Änderung in einem dieser Level vornehmen.</translation>
    </message>
    <message>
        <source>Cells were repainted for them, and are saved too. To drop both, undo that first.</source>
        <translation>Dafür wurden Zellen umgefärbt, die mitgespeichert werden. Um beides zu verwerfen, dies zuerst rückgängig machen.</translation>
    </message>
    <message>
        <source>The cells in %1 cannot be repainted.</source>
        <translation>Die Zellen in %1 können nicht umgefärbt werden.</translation>
    </message>
    <message>
        <source>Aseprite and OpenRaster files are only read. Change the colour in the program that made them.</source>
        <translation>Aseprite- und OpenRaster-Dateien werden nur gelesen. Die Farbe muss in dem Programm geändert werden, aus dem sie stammen.</translation>
    </message>
    <message>
        <source>Repaint the Others</source>
        <translation>Die übrigen umfärben</translation>
    </message>
    <message>
        <source>Its cells were repainted for a change of %1, which another tab keeps. Without them, it will have unknown colours.</source>
        <translation>Seine Zellen wurden für eine Änderung an %1 umgefärbt, die ein anderer Tab behält. Ohne sie hat es unbekannte Farben.</translation>
    </message>
    <message numerus="yes">
        <source>%n page(s)</source>
        <translation>
            <numerusform>%n Seite</numerusform>
            <numerusform>%n Seiten</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has different edits in %2 and %3.</source>
        <translation>%1 hat in %2 und %3 verschiedene Änderungen.</translation>
    </message>
    <message>
        <source>Save That of %1</source>
        <translation>Die von %1 speichern</translation>
    </message>
    <message>
        <source>The legend also serves %1, whose markers keep the old colour.</source>
        <translation>Die Legende gilt auch für %1; dort behalten die Marker die alte Farbe.</translation>
    </message>
    <message>
        <source>%1 is now a placed object, so its cells no longer have the value %2.</source>
        <translation>%1 ist jetzt ein platziertes Objekt, daher haben seine Zellen nicht mehr den Wert %2.</translation>
    </message>
    <message>
        <source>Only one can be saved. The other level&apos;s edits of it are lost once its tab closes.</source>
        <translation>Nur eine Fassung kann gespeichert werden. Die Änderungen des anderen Levels daran gehen verloren, sobald sein Tab geschlossen wird.</translation>
    </message>
</context>
<context>
    <name>tw::OrderDialog</name>
    <message>
        <source>Arrange Pieces</source>
        <translation>Teile anordnen</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>Formen</translation>
    </message>
    <message>
        <source>Your sheet</source>
        <translation>Ihr Spritesheet</translation>
    </message>
    <message>
        <source>Drag each piece of your sheet onto its shape, or click the pieces one after another. The dots show which neighbours join.</source>
        <translation>Ziehen Sie jedes Teil Ihres Spritesheets auf seine Form, oder klicken Sie die Teile nacheinander an. Die Punkte zeigen, welche Nachbarn anschließen.</translation>
    </message>
    <message>
        <source>Layout:</source>
        <translation>Layout:</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>GameMaker&apos;s 47</source>
        <translation>GameMaker (47)</translation>
    </message>
    <message>
        <source>7x7 Blob</source>
        <translation>Blob 7x7</translation>
    </message>
    <message>
        <source>&amp;Width</source>
        <translation>&amp;Breite</translation>
    </message>
    <message>
        <source>&amp;Height</source>
        <translation>&amp;Höhe</translation>
    </message>
    <message>
        <source>&amp;Margin</source>
        <translation>&amp;Rand</translation>
    </message>
    <message>
        <source>&amp;Spacing</source>
        <translation>&amp;Abstand</translation>
    </message>
</context>
</TS>
