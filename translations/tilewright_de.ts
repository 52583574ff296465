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
        <source>json, csv, tmj, tmx or png (default: by the target&apos;s extension, else json)</source>
        <translation>json, csv, tmj, tmx oder png (Standard: nach der Endung des Ziels, sonst json)</translation>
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
        <source>Turn level JSON back into an image</source>
        <translation>Level-JSON in ein Bild zurückverwandeln</translation>
    </message>
    <message>
        <source>The level to read</source>
        <translation>Das zu lesende Level</translation>
    </message>
    <message>
        <source>The legend that gives the colours</source>
        <translation>Die Legende, die die Farben vorgibt</translation>
    </message>
    <message>
        <source>The image to write</source>
        <translation>Das zu schreibende Bild</translation>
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
        <source>--scale takes &quot;auto&quot; or a whole number from 1 to %1</source>
        <translation>--scale erwartet „auto“ oder eine ganze Zahl von 1 bis %1</translation>
    </message>
    <message>
        <source>Convert a colour-coded image to a level</source>
        <translation>Ein farbcodiertes Bild in ein Level umwandeln</translation>
    </message>
    <message>
        <source>The image to convert (default: img.png)</source>
        <translation>Das umzuwandelnde Bild (Standard: img.png)</translation>
    </message>
    <message>
        <source>The same, as img2level takes it</source>
        <translation>Dasselbe, in der Schreibweise von img2level</translation>
    </message>
    <message>
        <source>Convert every image in a folder</source>
        <translation>Alle Bilder eines Ordners umwandeln</translation>
    </message>
    <message>
        <source>The legend (default: legend.json beside the image, or config.php)</source>
        <translation>Die Legende (Standard: legend.json neben dem Bild oder config.php)</translation>
    </message>
    <message>
        <source>json, csv, tmj, tmx, ldtk or png (default: by the target&apos;s extension, else json)</source>
        <translation>json, csv, tmj, tmx, ldtk oder png (Standard: nach der Endung des Ziels, sonst json)</translation>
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
        <source>--resize takes a factor above 0, such as 0.5</source>
        <translation>--resize erwartet einen Faktor über 0, etwa 0.5</translation>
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
        <source>Usage: tilewright [FILE...]
Opens levels, boards, Tile Files and scripts in the editor.

Example:
  tilewright cave.png
</source>
        <translation>Aufruf: tilewright [DATEI...]
Öffnet Level, Spielbretter, Kacheldateien und Skripte im Editor.

Beispiel:
  tilewright cave.png
</translation>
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
        <source>the file is past the limit of 16 MiB for text</source>
        <translation>die Datei überschreitet das Limit von 16 MiB für Text</translation>
    </message>
    <message>
        <source>the UTF-16 text is cut off in the middle of a character</source>
        <translation>der UTF-16-Text bricht mitten in einem Zeichen ab</translation>
    </message>
    <message>
        <source>the file is not text, or is UTF-16 without a byte order mark</source>
        <translation>die Datei ist kein Text oder ist UTF-16 ohne Byte-Order-Mark</translation>
    </message>
    <message>
        <source>save it as UTF-8</source>
        <translation>als UTF-8 speichern</translation>
    </message>
    <message>
        <source>the file is marked as UTF-8 but holds other bytes</source>
        <translation>die Datei ist als UTF-8 gekennzeichnet, enthält aber andere Bytes</translation>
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
        <source>expected either &quot;at&quot;, or &quot;add&quot; with &quot;color&quot; and perhaps &quot;size&quot;</source>
        <translation>entweder &quot;at&quot; oder &quot;add&quot; mit &quot;color&quot; und optional &quot;size&quot; erwartet</translation>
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
    <message>
        <source>leave a gap between them</source>
        <translation>eine Lücke zwischen ihnen lassen</translation>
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
        <source>LDtk holds only whole numbers from 0 up, so these values were remapped: %1</source>
        <translation>LDtk speichert nur ganze Zahlen ab 0, daher wurden diese Werte neu zugeordnet: %1</translation>
    </message>
    <message>
        <source>LDtk has no hex grids, so it will show the cells as squares</source>
        <translation>LDtk kennt keine Hexraster und zeigt die Zellen daher als Quadrate</translation>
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
        <source>this is not a PNG, GIF, BMP, TGA, TIFF, WebP or JPEG image</source>
        <translation>dies ist kein PNG-, GIF-, BMP-, TGA-, TIFF-, WebP- oder JPEG-Bild</translation>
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
        <source>&quot;%1&quot; must be one of: %2</source>
        <translation>&quot;%1&quot; muss einer dieser Werte sein: %2</translation>
    </message>
    <message>
        <source>&quot;frame&quot; must be [x, y, width, height] in whole pixels</source>
        <translation>&quot;frame&quot; muss [x, y, Breite, Höhe] in ganzen Pixeln sein</translation>
    </message>
    <message>
        <source>&quot;cell&quot; must be [width, height] in whole pixels, up to the limit of %1</source>
        <translation>&quot;cell&quot; muss [Breite, Höhe] in ganzen Pixeln sein, bis zum Limit von %1</translation>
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
        <source>this and %1 would both be written to %2</source>
        <translation>diese Datei und %1 würden beide nach %2 geschrieben</translation>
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
        <source>Scale Tile Files to this many pixels wide</source>
        <translation>Kacheldateien auf diese Breite in Pixeln skalieren</translation>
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
        <source>Tilewright never overwrites a PHP legend, so the edits go to a JSON file. Builds that name %1 will miss them.</source>
        <translation>Tilewright überschreibt nie eine PHP-Legende, daher landen die Änderungen in einer JSON-Datei. Builds, die %1 verwenden, erhalten sie nicht.</translation>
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
        <source>Looking through the folder&apos;s levels</source>
        <translation>Level des Ordners werden durchsucht</translation>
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
        <source>The pasted image has too many colours for this level&apos;s palette.</source>
        <translation>Das eingefügte Bild hat zu viele Farben für die Palette dieses Levels.</translation>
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
        <translation>Exportieren i&amp;m Format</translation>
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
        <source>No art here yet. Drop PNG files on the canvas to add them.</source>
        <translation>Hier gibt es noch keine Grafiken. Ziehen Sie PNG-Dateien auf die Leinwand, um sie hinzuzufügen.</translation>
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
        <source>Automatic takes the layer of the group&apos;s other elements in this tile, or else Main.</source>
        <translation>„Automatisch“ nimmt die Ebene der anderen Elemente der Gruppe in dieser Kachel, sonst die Hauptebene.</translation>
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
        <source>Various</source>
        <translation>Verschieden</translation>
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
</context>
</TS>
