<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
    <name>Tilewright</name>
    <message>
        <source>--route order needs a field named order, such as --fields order=a</source>
        <translation>--route order exige un champ nommé order, par exemple --fields order=a</translation>
    </message>
    <message>
        <source>The background (default: the corner&apos;s colour)</source>
        <translation>Le fond (par défaut&#xa0;: la couleur du coin)</translation>
    </message>
    <message>
        <source>How far a channel may be from the background (default: 0, or auto for a lossy image)</source>
        <translation>Écart admis entre un canal et le fond (par défaut&#xa0;: 0, ou auto pour une image avec pertes)</translation>
    </message>
    <message>
        <source>Make every marker pixel a square of its own</source>
        <translation>Faire de chaque pixel de marqueur une case distincte</translation>
    </message>
    <message>
        <source>Drop markers of fewer than N pixels</source>
        <translation>Ignorer les marqueurs de moins de N pixels</translation>
    </message>
    <message>
        <source>Which point of a marker is its position</source>
        <translation>Le point du marqueur qui donne sa position</translation>
    </message>
    <message>
        <source>Add each marker&apos;s width and height</source>
        <translation>Ajouter la largeur et la hauteur de chaque marqueur</translation>
    </message>
    <message>
        <source>Read numbers from the colour: r, g, b, a, a digit such as r10, or a%</source>
        <translation>Lire des nombres dans la couleur&#xa0;: r, g, b, a, un chiffre comme r10, ou a%</translation>
    </message>
    <message>
        <source>How to order the squares (default: open, or order if there is such a field)</source>
        <translation>Comment ordonner les cases (par défaut&#xa0;: open, ou order si ce champ existe)</translation>
    </message>
    <message>
        <source>Start at the square nearest to this place</source>
        <translation>Partir de la case la plus proche de ce point</translation>
    </message>
    <message>
        <source>Walk the route the other way</source>
        <translation>Suivre le parcours en sens inverse</translation>
    </message>
    <message>
        <source>List squares of these types apart from the route</source>
        <translation>Lister les cases de ces types hors du parcours</translation>
    </message>
    <message>
        <source>Drop the leading zeros of hex types</source>
        <translation>Omettre les zéros initiaux des types hexadécimaux</translation>
    </message>
    <message>
        <source>Convert a point map to an ordered path</source>
        <translation>Convertir une carte de points en chemin ordonné</translation>
    </message>
    <message>
        <source>A point map, or a board file</source>
        <translation>Une carte de points ou un fichier de plateau</translation>
    </message>
    <message>
        <source>Where to write (default: standard output)</source>
        <translation>Où écrire (par défaut&#xa0;: la sortie standard)</translation>
    </message>
    <message>
        <source>A legend that names the colours</source>
        <translation>Une légende qui nomme les couleurs</translation>
    </message>
    <message>
        <source>json, csv, tmj, tmx or png (default: by the target&apos;s extension, else json)</source>
        <translation>json, csv, tmj, tmx ou png (par défaut&#xa0;: selon l’extension de la cible, sinon json)</translation>
    </message>
    <message>
        <source>Indent the JSON</source>
        <translation>Indenter le JSON</translation>
    </message>
    <message>
        <source>The picture that the squares lie on</source>
        <translation>L’image sur laquelle reposent les cases</translation>
    </message>
    <message>
        <source>List the problems of levels, legends, boards, Tile Files and scripts</source>
        <translation>Lister les problèmes des niveaux, légendes, plateaux, fichiers de tuile et scripts</translation>
    </message>
    <message>
        <source>Files, or folders to search</source>
        <translation>Fichiers, ou dossiers à parcourir</translation>
    </message>
    <message>
        <source>The legend of every level and board (default: their own)</source>
        <translation>La légende de tous les niveaux et plateaux (par défaut&#xa0;: la leur)</translation>
    </message>
    <message>
        <source>The User Data Folder (default: the nearest one above each file)</source>
        <translation>Le dossier de données (par défaut&#xa0;: le plus proche au-dessus de chaque fichier)</translation>
    </message>
    <message>
        <source>Example:</source>
        <translation>Exemple&#xa0;:</translation>
    </message>
    <message>
        <source>expected a whole number from %1 to %2</source>
        <translation>nombre entier de %1 à %2 attendu</translation>
    </message>
    <message>
        <source>Threads to use (default: one per core)</source>
        <translation>Nombre de threads (par défaut&#xa0;: un par cœur)</translation>
    </message>
    <message>
        <source>Treat warnings as errors</source>
        <translation>Traiter les avertissements comme des erreurs</translation>
    </message>
    <message>
        <source>Keep running, and redo whatever depends on a file that changes</source>
        <translation>Rester actif et refaire tout ce qui dépend d’un fichier modifié</translation>
    </message>
    <message>
        <source>cannot write to standard output: %1</source>
        <translation>impossible d’écrire sur la sortie standard&#xa0;: %1</translation>
    </message>
    <message>
        <source>see --help</source>
        <translation>voir --help</translation>
    </message>
    <message>
        <source>this is not the name of an image</source>
        <translation>ce n’est pas un nom d’image</translation>
    </message>
    <message>
        <source>end it in .png</source>
        <translation>terminez-le par .png</translation>
    </message>
    <message>
        <source>this file exists</source>
        <translation>ce fichier existe déjà</translation>
    </message>
    <message>
        <source>use --force to replace it</source>
        <translation>utilisez --force pour le remplacer</translation>
    </message>
    <message>
        <source>Turn level JSON back into an image</source>
        <translation>Reconvertir le JSON d’un niveau en image</translation>
    </message>
    <message>
        <source>The level to read</source>
        <translation>Le niveau à lire</translation>
    </message>
    <message>
        <source>The legend that gives the colours</source>
        <translation>La légende qui fournit les couleurs</translation>
    </message>
    <message>
        <source>The image to write</source>
        <translation>L’image à écrire</translation>
    </message>
    <message>
        <source>Replace the target if it exists</source>
        <translation>Remplacer la cible si elle existe</translation>
    </message>
    <message>
        <source>there are more colours than the limit of %1 for a legend</source>
        <translation>le nombre de couleurs dépasse la limite de %1 par légende</translation>
    </message>
    <message>
        <source>Propose a legend for images, or convert one</source>
        <translation>Proposer une légende pour des images, ou en convertir une</translation>
    </message>
    <message>
        <source>The images whose colours it lists</source>
        <translation>Les images dont elle liste les couleurs</translation>
    </message>
    <message>
        <source>A legend to start from</source>
        <translation>Une légende de départ</translation>
    </message>
    <message>
        <source>A .json, .php or .gpl file to write (default: JSON on standard output)</source>
        <translation>Fichier .json, .php ou .gpl à écrire (par défaut&#xa0;: JSON sur la sortie standard)</translation>
    </message>
    <message>
        <source>name an image, or a legend with -c</source>
        <translation>indiquez une image, ou une légende avec -c</translation>
    </message>
    <message>
        <source>with -d, the %1 format needs a folder as its target: end it with a slash</source>
        <translation>avec -d, le format %1 exige un dossier comme cible&#xa0;: terminez-la par une barre oblique</translation>
    </message>
    <message>
        <source>the %1 format needs a target, since its images go beside it</source>
        <translation>le format %1 exige une cible, car ses images sont écrites à côté</translation>
    </message>
    <message>
        <source>name one image, or a folder with -d</source>
        <translation>indiquez une seule image, ou un dossier avec -d</translation>
    </message>
    <message>
        <source>--scale takes &quot;auto&quot; or a whole number from 1 to %1</source>
        <translation>--scale attend «&#xa0;auto&#xa0;» ou un nombre entier de 1 à %1</translation>
    </message>
    <message>
        <source>Convert a colour-coded image to a level</source>
        <translation>Convertir une image à code couleur en niveau</translation>
    </message>
    <message>
        <source>The image to convert (default: img.png)</source>
        <translation>L’image à convertir (par défaut&#xa0;: img.png)</translation>
    </message>
    <message>
        <source>The same, as img2level takes it</source>
        <translation>Idem, à la manière d’img2level</translation>
    </message>
    <message>
        <source>Convert every image in a folder</source>
        <translation>Convertir toutes les images d’un dossier</translation>
    </message>
    <message>
        <source>The legend (default: legend.json beside the image, or config.php)</source>
        <translation>La légende (par défaut&#xa0;: legend.json à côté de l’image, ou config.php)</translation>
    </message>
    <message>
        <source>json, csv, tmj, tmx, ldtk or png (default: by the target&apos;s extension, else json)</source>
        <translation>json, csv, tmj, tmx, ldtk ou png (par défaut&#xa0;: selon l’extension de la cible, sinon json)</translation>
    </message>
    <message>
        <source>The image has N x N pixels a cell</source>
        <translation>L’image compte N x N pixels par cellule</translation>
    </message>
    <message>
        <source>Match colours that differ by up to N in each channel</source>
        <translation>Accepter les couleurs qui diffèrent d’au plus N par canal</translation>
    </message>
    <message>
        <source>Count rows from the bottom</source>
        <translation>Compter les lignes depuis le bas</translation>
    </message>
    <message>
        <source>Scale Tile Files to N pixels wide</source>
        <translation>Ramener les fichiers de tuile à N pixels de large</translation>
    </message>
    <message>
        <source>The order of a folder&apos;s levels</source>
        <translation>L’ordre des niveaux d’un dossier</translation>
    </message>
    <message>
        <source>Converts levels, boards and tiles for 2D games.</source>
        <translation>Convertit des niveaux, des plateaux et des tuiles pour les jeux 2D.</translation>
    </message>
    <message>
        <source>a command is required</source>
        <translation>une commande est requise</translation>
    </message>
    <message>
        <source>there is not enough memory</source>
        <translation>la mémoire est insuffisante</translation>
    </message>
    <message>
        <source>--seed takes a whole number</source>
        <translation>--seed attend un nombre entier</translation>
    </message>
    <message>
        <source>Run Tile Builder scripts on the Workbench</source>
        <translation>Exécuter des scripts Tile Builder sur le Workbench</translation>
    </message>
    <message>
        <source>Names of scripts in the Scripts folder (default: those in config.txt)</source>
        <translation>Noms de scripts du dossier Scripts (par défaut&#xa0;: ceux de config.txt)</translation>
    </message>
    <message>
        <source>The configuration file (default: config.txt here, else beside the program)</source>
        <translation>Le fichier de configuration (par défaut&#xa0;: config.txt ici, sinon à côté du programme)</translation>
    </message>
    <message>
        <source>The User Data Folder (default: the one in config.txt)</source>
        <translation>Le dossier de données (par défaut&#xa0;: celui de config.txt)</translation>
    </message>
    <message>
        <source>Write nothing, and print what would change</source>
        <translation>Ne rien écrire et afficher ce qui changerait</translation>
    </message>
    <message>
        <source>Make resample_elements repeatable</source>
        <translation>Rendre resample_elements reproductible</translation>
    </message>
    <message>
        <source>--atlas names its own target, so it cannot be used with -t</source>
        <translation>--atlas désigne sa propre cible et ne peut donc pas être utilisé avec -t</translation>
    </message>
    <message>
        <source>--atlas takes the name of a PNG file, such as sheet.png</source>
        <translation>--atlas attend un nom de fichier PNG, par exemple sheet.png</translation>
    </message>
    <message>
        <source>--resize takes a factor above 0, such as 0.5</source>
        <translation>--resize attend un facteur supérieur à 0, par exemple 0.5</translation>
    </message>
    <message>
        <source>--atlas-size needs --atlas</source>
        <translation>--atlas-size exige --atlas</translation>
    </message>
    <message>
        <source>--resize and --no-border need a target, so that a pack&apos;s own PNGs are kept</source>
        <translation>--resize et --no-border exigent une cible, afin de préserver les PNG du pack</translation>
    </message>
    <message>
        <source>several tiles need a folder as their target: end it with a slash</source>
        <translation>plusieurs tuiles exigent un dossier comme cible&#xa0;: terminez-la par une barre oblique</translation>
    </message>
    <message>
        <source>Render Tile Files to PNG</source>
        <translation>Faire le rendu de fichiers de tuile en PNG</translation>
    </message>
    <message>
        <source>Tile Files, or folders to search for them</source>
        <translation>Fichiers de tuile, ou dossiers où les chercher</translation>
    </message>
    <message>
        <source>The User Data Folder (default: the nearest one above each tile)</source>
        <translation>Le dossier de données (par défaut&#xa0;: le plus proche au-dessus de chaque tuile)</translation>
    </message>
    <message>
        <source>Where to write (default: beside each tile)</source>
        <translation>Où écrire (par défaut&#xa0;: à côté de chaque tuile)</translation>
    </message>
    <message>
        <source>Scale the finished tile; needs a target</source>
        <translation>Redimensionner la tuile finie&#xa0;; exige une cible</translation>
    </message>
    <message>
        <source>Leave the border out; needs a target</source>
        <translation>Omettre la bordure&#xa0;; exige une cible</translation>
    </message>
    <message>
        <source>Write one sheet and its JSON instead of a PNG per tile</source>
        <translation>Écrire une planche et son JSON au lieu d’un PNG par tuile</translation>
    </message>
    <message>
        <source>The largest side of a sheet; more sheets take the rest (default: 4096)</source>
        <translation>Côté maximal d’une planche&#xa0;; le reste va sur d’autres planches (par défaut&#xa0;: 4096)</translation>
    </message>
    <message>
        <source>Usage: tilewright [FILE...]
Opens levels, boards, Tile Files and scripts in the editor.

Example:
  tilewright cave.png
</source>
        <translation>Utilisation&#xa0;: tilewright [FICHIER...]
Ouvre des niveaux, plateaux, fichiers de tuile et scripts dans l’éditeur.

Exemple&#xa0;:
  tilewright cave.png
</translation>
    </message>
    <message>
        <source>the art of &quot;%1&quot; was not found at %2</source>
        <translation>le visuel de «&#xa0;%1&#xa0;» est introuvable à l’emplacement %2</translation>
    </message>
    <message>
        <source>the art folder of &quot;%1&quot;, %2, holds no images or Tile Files</source>
        <translation>le dossier de visuels de «&#xa0;%1&#xa0;», %2, ne contient ni image ni fichier de tuile</translation>
    </message>
    <message>
        <source>the frame of &quot;%1&quot; reaches outside %2, which is %3 pixels</source>
        <translation>le cadre de «&#xa0;%1&#xa0;» déborde de %2, qui mesure %3 pixels</translation>
    </message>
    <message>
        <source>the autotile sheet of &quot;%1&quot; is %2 pixels, which does not divide into %3 frames</source>
        <translation>la planche d’autotile de «&#xa0;%1&#xa0;» mesure %2 pixels, ce qui ne se divise pas en %3 cadres</translation>
    </message>
    <message>
        <source>scale Tile Files down with tile_size (--tile-size), or use smaller cells</source>
        <translation>réduisez les fichiers de tuile avec tile_size (--tile-size), ou utilisez des cellules plus petites</translation>
    </message>
    <message>
        <source>cannot write the file: %1</source>
        <translation>impossible d’écrire le fichier&#xa0;: %1</translation>
    </message>
    <message>
        <source>this is a folder, not a file</source>
        <translation>c’est un dossier, pas un fichier</translation>
    </message>
    <message>
        <source>the file does not exist</source>
        <translation>le fichier n’existe pas</translation>
    </message>
    <message>
        <source>cannot read the file: %1</source>
        <translation>impossible de lire le fichier&#xa0;: %1</translation>
    </message>
    <message>
        <source>cannot make the folder %1</source>
        <translation>impossible de créer le dossier %1</translation>
    </message>
    <message>
        <source>the target is one of the inputs</source>
        <translation>la cible est l’un des fichiers d’entrée</translation>
    </message>
    <message>
        <source>choose another target</source>
        <translation>choisissez une autre cible</translation>
    </message>
    <message>
        <source>the key &quot;%1&quot; appears twice</source>
        <translation>la clé «&#xa0;%1&#xa0;» apparaît deux fois</translation>
    </message>
    <message>
        <source>this is not valid JSON: %1</source>
        <translation>ce JSON n’est pas valide&#xa0;: %1</translation>
    </message>
    <message>
        <source>a size of %1x%2 is past the limit of 65,536 a side and 268,435,456 pixels</source>
        <translation>la taille %1x%2 dépasse la limite de 65&#xa0;536 par côté et de 268&#xa0;435&#xa0;456 pixels</translation>
    </message>
    <message>
        <source>nesting is past the limit of %1 levels</source>
        <translation>l’imbrication dépasse la limite de %1 niveaux</translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation>opération annulée</translation>
    </message>
    <message>
        <source>did you mean &quot;%1&quot;?</source>
        <translation>vouliez-vous dire «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>the file is past the limit of 16 MiB for text</source>
        <translation>le fichier dépasse la limite de 16 Mio pour du texte</translation>
    </message>
    <message>
        <source>the UTF-16 text is cut off in the middle of a character</source>
        <translation>le texte UTF-16 est coupé au milieu d’un caractère</translation>
    </message>
    <message>
        <source>the file is not text, or is UTF-16 without a byte order mark</source>
        <translation>le fichier n’est pas du texte, ou est en UTF-16 sans indicateur d’ordre des octets</translation>
    </message>
    <message>
        <source>save it as UTF-8</source>
        <translation>enregistrez-le en UTF-8</translation>
    </message>
    <message>
        <source>the file is marked as UTF-8 but holds other bytes</source>
        <translation>le fichier est marqué UTF-8 mais contient d’autres octets</translation>
    </message>
    <message>
        <source>the backdrop&apos;s size is %1x%2, but the point map&apos;s is %3x%4</source>
        <translation>le décor mesure %1x%2, mais la carte de points %3x%4</translation>
    </message>
    <message>
        <source>a board file must be a JSON object</source>
        <translation>un fichier de plateau doit être un objet JSON</translation>
    </message>
    <message>
        <source>the board file has version %1, but this program reads only up to version %2</source>
        <translation>le fichier de plateau est en version %1, mais ce programme ne lit que jusqu’à la version %2</translation>
    </message>
    <message>
        <source>update Tilewright</source>
        <translation>mettez Tilewright à jour</translation>
    </message>
    <message>
        <source>expected a path</source>
        <translation>chemin attendu</translation>
    </message>
    <message>
        <source>unknown key &quot;%1&quot;</source>
        <translation>clé inconnue «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>expected a list</source>
        <translation>liste attendue</translation>
    </message>
    <message>
        <source>expected either &quot;at&quot;, or &quot;add&quot; with &quot;color&quot; and perhaps &quot;size&quot;</source>
        <translation>il faut soit &quot;at&quot;, soit &quot;add&quot; avec &quot;color&quot; et éventuellement &quot;size&quot;</translation>
    </message>
    <message>
        <source>expected a width and a height from 1 to the limit of 65,536</source>
        <translation>largeur et hauteur attendues, de 1 à la limite de 65&#xa0;536</translation>
    </message>
    <message>
        <source>expected one of: %1</source>
        <translation>l’une de ces valeurs est attendue&#xa0;: %1</translation>
    </message>
    <message>
        <source>expected NAME=SOURCE, where a source is r, g, b, a, a digit such as r100, r10 or r1, or a%</source>
        <translation>NOM=SOURCE attendu, la source étant r, g, b, a, un chiffre comme r100, r10 ou r1, ou a%</translation>
    </message>
    <message>
        <source>x and y are the position, and cannot be fields</source>
        <translation>x et y sont la position et ne peuvent pas être des champs</translation>
    </message>
    <message>
        <source>the field &quot;%1&quot; is given twice</source>
        <translation>le champ «&#xa0;%1&#xa0;» est indiqué deux fois</translation>
    </message>
    <message>
        <source>there are more fields than the limit of %1</source>
        <translation>le nombre de champs dépasse la limite de %1</translation>
    </message>
    <message>
        <source>expected auto, or a whole number from 0 to 255</source>
        <translation>auto ou nombre entier de 0 à 255 attendu</translation>
    </message>
    <message>
        <source>expected a list of types</source>
        <translation>liste de types attendue</translation>
    </message>
    <message>
        <source>expected a colour as rrggbb or rrggbbaa</source>
        <translation>couleur attendue sous la forme rrggbb ou rrggbbaa</translation>
    </message>
    <message>
        <source>expected x and y as whole numbers, within the limit of 1,000,000</source>
        <translation>x et y doivent être des nombres entiers, dans la limite de 1&#xa0;000&#xa0;000</translation>
    </message>
    <message>
        <source>expected true or false</source>
        <translation>true ou false attendu</translation>
    </message>
    <message>
        <source>the square at %1 is far smaller than the rest, so probably a speck</source>
        <translation>la case en %1 est bien plus petite que les autres&#xa0;: c’est sans doute une tache</translation>
    </message>
    <message>
        <source>delete it, or raise the smallest area</source>
        <translation>supprimez-la, ou augmentez l’aire minimale</translation>
    </message>
    <message>
        <source>the hop from %1 to %2 is far longer than the rest</source>
        <translation>le saut de %1 à %2 est bien plus long que les autres</translation>
    </message>
    <message>
        <source>look for a missing marker, or correct the order</source>
        <translation>cherchez un marqueur manquant, ou corrigez l’ordre</translation>
    </message>
    <message>
        <source>the route crosses itself: the hop from %1 crosses the one from %2</source>
        <translation>le parcours se croise&#xa0;: le saut depuis %1 coupe celui depuis %2</translation>
    </message>
    <message>
        <source>correct the order</source>
        <translation>corrigez l’ordre</translation>
    </message>
    <message>
        <source>the square at %1 has no order number</source>
        <translation>la case en %1 n’a pas de numéro d’ordre</translation>
    </message>
    <message>
        <source>add a field such as order=a, or choose another route</source>
        <translation>ajoutez un champ comme order=a, ou choisissez un autre parcours</translation>
    </message>
    <message>
        <source>the order number %1 is repeated, at %2 and %3</source>
        <translation>le numéro d’ordre %1 est répété, en %2 et en %3</translation>
    </message>
    <message>
        <source>the file changed while it was being read</source>
        <translation>le fichier a changé pendant sa lecture</translation>
    </message>
    <message>
        <source>the corner (0, 0) is %1, but %2 covers most of the image and is taken as the background</source>
        <translation>le coin (0, 0) est %1, mais %2 couvre l’essentiel de l’image et sert de fond</translation>
    </message>
    <message>
        <source>set the background to say which is meant</source>
        <translation>définissez le fond pour lever le doute</translation>
    </message>
    <message>
        <source>the board is past the limit of 100,000 squares</source>
        <translation>le plateau dépasse la limite de 100&#xa0;000 cases</translation>
    </message>
    <message>
        <source>check the background, the tolerance and the smallest area</source>
        <translation>vérifiez le fond, la tolérance et l’aire minimale</translation>
    </message>
    <message>
        <source>the order number %1 does not fit in %2</source>
        <translation>le numéro d’ordre %1 ne tient pas dans %2</translation>
    </message>
    <message>
        <source>give the order field a whole channel</source>
        <translation>attribuez un canal entier au champ order</translation>
    </message>
    <message>
        <source>the square at %1 touches another, lies outside the image or has the background&apos;s colour</source>
        <translation>la case en %1 en touche une autre, sort de l’image ou a la couleur du fond</translation>
    </message>
    <message>
        <source>move or retype it</source>
        <translation>déplacez-la ou changez son type</translation>
    </message>
    <message>
        <source>the correction at %1 has no marker near it</source>
        <translation>la correction en %1 n’a aucun marqueur à proximité</translation>
    </message>
    <message>
        <source>markers of about %1, such as the one at %2, are read as %3, the nearest colour in the legend</source>
        <translation>les marqueurs proches de %1, comme celui en %2, sont lus comme %3, la couleur la plus proche dans la légende</translation>
    </message>
    <message>
        <source>add their colour to the legend</source>
        <translation>ajoutez leur couleur à la légende</translation>
    </message>
    <message>
        <source>the order names %1, which has no square near it</source>
        <translation>l’ordre mentionne %1, qui n’a aucune case à proximité</translation>
    </message>
    <message>
        <source>the square at %1 is both %2 and %3, so two markers probably touch</source>
        <translation>la case en %1 est à la fois %2 et %3&#xa0;: deux marqueurs se touchent sans doute</translation>
    </message>
    <message>
        <source>leave a gap between them</source>
        <translation>laissez un espace entre eux</translation>
    </message>
    <message numerus="yes">
        <source>the legend has no entry for %1, the colour of %n square(s), first at %2</source>
        <translation>
            <numerusform>la légende n’a pas d’entrée pour %1, couleur de %n case, en %2</numerusform>
            <numerusform>la légende n’a pas d’entrée pour %1, couleur de %n cases, la première en %2</numerusform>
        </translation>
    </message>
    <message>
        <source>there are no markers on the background %1</source>
        <translation>il n’y a aucun marqueur sur le fond %1</translation>
    </message>
    <message>
        <source>the board has no squares</source>
        <translation>le plateau n’a aucune case</translation>
    </message>
    <message numerus="yes">
        <source>%n more problem(s) of the same kind</source>
        <translation>
            <numerusform>%n autre problème du même genre</numerusform>
            <numerusform>%n autres problèmes du même genre</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 also gives the frame &quot;%2&quot;</source>
        <translation>%1 donne aussi le cadre «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>name a folder that holds both instead</source>
        <translation>indiquez plutôt un dossier qui contient les deux</translation>
    </message>
    <message>
        <source>the tile needs a sheet of %1 pixels, but the atlas size is %2</source>
        <translation>la tuile exige une planche de %1 pixels, mais la taille de l’atlas est de %2</translation>
    </message>
    <message>
        <source>use a larger atlas size, or resize the tiles</source>
        <translation>agrandissez l’atlas, ou redimensionnez les tuiles</translation>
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
        <translation>Image PNG des visuels</translation>
    </message>
    <message>
        <source>Tiled JSON Map</source>
        <translation>Carte Tiled JSON</translation>
    </message>
    <message>
        <source>Tiled XML Map</source>
        <translation>Carte Tiled XML</translation>
    </message>
    <message>
        <source>LDtk Project</source>
        <translation>Projet LDtk</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of the formats: %2</source>
        <translation>«&#xa0;%1&#xa0;» ne fait pas partie des formats&#xa0;: %2</translation>
    </message>
    <message>
        <source>LDtk holds only whole numbers from 0 up, so these values were remapped: %1</source>
        <translation>LDtk n’accepte que des entiers à partir de 0&#xa0;; ces valeurs ont donc été remplacées&#xa0;: %1</translation>
    </message>
    <message>
        <source>LDtk has no hex grids, so it will show the cells as squares</source>
        <translation>LDtk n’a pas de grille hexagonale et affichera donc des cellules carrées</translation>
    </message>
    <message>
        <source>the cell is %1x%2 pixels, and Tiled may round the odd sides of a hex down</source>
        <translation>la cellule mesure %1x%2 pixels, et Tiled peut arrondir à l’inférieur les côtés impairs d’un hexagone</translation>
    </message>
    <message>
        <source>set an even &quot;cell&quot; in the legend</source>
        <translation>donnez des valeurs paires à &quot;cell&quot; dans la légende</translation>
    </message>
    <message>
        <source>a palette in this format cannot have transparent colours</source>
        <translation>dans ce format, une palette ne peut pas avoir de couleurs transparentes</translation>
    </message>
    <message>
        <source>the image is an animation or has several pages; only its first frame is read</source>
        <translation>l’image est animée ou compte plusieurs pages&#xa0;; seule la première est lue</translation>
    </message>
    <message>
        <source>a pixel&apos;s index is outside the palette</source>
        <translation>l’index d’un pixel est hors de la palette</translation>
    </message>
    <message>
        <source>it has no pixels</source>
        <translation>elle n’a aucun pixel</translation>
    </message>
    <message>
        <source>the image is truncated: the file ends too early</source>
        <translation>l’image est tronquée&#xa0;: le fichier se termine trop tôt</translation>
    </message>
    <message>
        <source>export or copy it again</source>
        <translation>exportez-la ou copiez-la de nouveau</translation>
    </message>
    <message>
        <source>the image is damaged: %1</source>
        <translation>l’image est endommagée&#xa0;: %1</translation>
    </message>
    <message>
        <source>its header is not valid</source>
        <translation>son en-tête n’est pas valide</translation>
    </message>
    <message>
        <source>its pixel data cannot be decoded</source>
        <translation>ses pixels ne peuvent pas être décodés</translation>
    </message>
    <message>
        <source>this variant of the image format is not supported</source>
        <translation>cette variante du format d’image n’est pas prise en charge</translation>
    </message>
    <message>
        <source>save it as PNG</source>
        <translation>enregistrez-la en PNG</translation>
    </message>
    <message>
        <source>the image cannot be encoded in this format</source>
        <translation>l’image ne peut pas être encodée dans ce format</translation>
    </message>
    <message>
        <source>a GIF needs a palette of at most 256 colours</source>
        <translation>un GIF exige une palette d’au plus 256 couleurs</translation>
    </message>
    <message>
        <source>a GIF can have only one transparent colour, and no half-transparent ones</source>
        <translation>un GIF ne peut avoir qu’une couleur transparente, et aucune semi-transparente</translation>
    </message>
    <message>
        <source>a required chunk is missing</source>
        <translation>un bloc obligatoire est absent</translation>
    </message>
    <message>
        <source>a checksum is wrong</source>
        <translation>une somme de contrôle est incorrecte</translation>
    </message>
    <message>
        <source>WebP cannot store a palette</source>
        <translation>WebP ne peut pas stocker de palette</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>le fichier est vide</translation>
    </message>
    <message>
        <source>this is not a PNG, GIF, BMP, TGA, TIFF, WebP or JPEG image</source>
        <translation>ce n’est pas une image PNG, GIF, BMP, TGA, TIFF, WebP ou JPEG</translation>
    </message>
    <message>
        <source>an image needs at least one pixel</source>
        <translation>une image doit avoir au moins un pixel</translation>
    </message>
    <message>
        <source>a palette holds at most 256 colours</source>
        <translation>une palette contient au plus 256 couleurs</translation>
    </message>
    <message>
        <source>JPEG cannot store colours exactly</source>
        <translation>JPEG ne peut pas stocker les couleurs exactement</translation>
    </message>
    <message>
        <source>a palette holds only opaque colours, so these are left out: %1</source>
        <translation>une palette ne contient que des couleurs opaques&#xa0;; celles-ci sont donc omises&#xa0;: %1</translation>
    </message>
    <message>
        <source>there is no legend.json or config.php for this image</source>
        <translation>il n’y a ni legend.json ni config.php pour cette image</translation>
    </message>
    <message>
        <source>name a legend with -c, or make one with &quot;tilewright-cli legend&quot;</source>
        <translation>indiquez une légende avec -c, ou créez-en une avec «&#xa0;tilewright-cli legend&#xa0;»</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a whole number from %2 to %3</source>
        <translation>&quot;%1&quot; doit être un nombre entier de %2 à %3</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be text in quotes</source>
        <translation>&quot;%1&quot; doit être un texte entre guillemets</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be one of: %2</source>
        <translation>&quot;%1&quot; doit être l’une de ces valeurs&#xa0;: %2</translation>
    </message>
    <message>
        <source>&quot;frame&quot; must be [x, y, width, height] in whole pixels</source>
        <translation>&quot;frame&quot; doit être [x, y, largeur, hauteur] en pixels entiers</translation>
    </message>
    <message>
        <source>&quot;cell&quot; must be [width, height] in whole pixels, up to the limit of %1</source>
        <translation>&quot;cell&quot; doit être [largeur, hauteur] en pixels entiers, dans la limite de %1</translation>
    </message>
    <message>
        <source>&quot;object&quot; must hold named fields, such as a &quot;type&quot;</source>
        <translation>&quot;object&quot; doit contenir des champs nommés, comme &quot;type&quot;</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be true or false</source>
        <translation>&quot;%1&quot; doit valoir true ou false</translation>
    </message>
    <message>
        <source>this legend has version %1, and this Tilewright reads up to version %2</source>
        <translation>cette légende est en version %1, et ce Tilewright lit jusqu’à la version %2</translation>
    </message>
    <message>
        <source>the entry for %1 must hold named fields, such as a &quot;value&quot;</source>
        <translation>l’entrée de %1 doit contenir des champs nommés, comme &quot;value&quot;</translation>
    </message>
    <message>
        <source>this is not a legend: it has no &quot;colors&quot; table</source>
        <translation>ce n’est pas une légende&#xa0;: il n’y a pas de table &quot;colors&quot;</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a colour key</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une clé de couleur</translation>
    </message>
    <message>
        <source>use rrggbb, rrggbbaa, a palette index or &quot;transparent&quot;</source>
        <translation>utilisez rrggbb, rrggbbaa, un index de palette ou «&#xa0;transparent&#xa0;»</translation>
    </message>
    <message>
        <source>the colour %1 has two entries</source>
        <translation>la couleur %1 a deux entrées</translation>
    </message>
    <message>
        <source>the later one is used</source>
        <translation>la dernière est utilisée</translation>
    </message>
    <message>
        <source>img2level has no &quot;%1&quot; setting, so it is left out</source>
        <translation>img2level n’a pas de réglage &quot;%1&quot;&#xa0;; il est donc omis</translation>
    </message>
    <message>
        <source>img2level has no key like %1, so it is left out</source>
        <translation>img2level n’a pas de clé comme %1&#xa0;; elle est donc omise</translation>
    </message>
    <message>
        <source>img2level cannot tell %1 from the next alpha value</source>
        <translation>img2level ne distingue pas %1 de la valeur alpha voisine</translation>
    </message>
    <message>
        <source>img2level cannot keep these fields of %1: %2</source>
        <translation>img2level ne peut pas conserver ces champs de %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>this is not a legend: it neither sets $config nor returns an array</source>
        <translation>ce n’est pas une légende&#xa0;: le fichier ne définit pas $config et ne renvoie pas de tableau</translation>
    </message>
    <message>
        <source>the file ends too early</source>
        <translation>le fichier se termine trop tôt</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not understood here</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas reconnu ici</translation>
    </message>
    <message>
        <source>PHP is read as data and never run, so use only arrays, plain values and variables</source>
        <translation>le PHP est lu comme des données, jamais exécuté&#xa0;: n’utilisez que des tableaux, des valeurs simples et des variables</translation>
    </message>
    <message>
        <source>expected &quot;%1&quot;</source>
        <translation>«&#xa0;%1&#xa0;» attendu</translation>
    </message>
    <message>
        <source>this sets an item of something that is not an array</source>
        <translation>ceci définit un élément d’une valeur qui n’est pas un tableau</translation>
    </message>
    <message>
        <source>an array key must be text in quotes or a whole number</source>
        <translation>une clé de tableau doit être un texte entre guillemets ou un nombre entier</translation>
    </message>
    <message>
        <source>the escapes in this string do not spell UTF-8 text</source>
        <translation>les échappements de cette chaîne ne forment pas un texte UTF-8</translation>
    </message>
    <message>
        <source>put a colour in quotes</source>
        <translation>mettez la couleur entre guillemets</translation>
    </message>
    <message>
        <source>$%1 is read before it is set</source>
        <translation>$%1 est lue avant d’être définie</translation>
    </message>
    <message>
        <source>the variables expand past the limit of %1 MiB</source>
        <translation>une fois développées, les variables dépassent la limite de %1 Mio</translation>
    </message>
    <message>
        <source>there is text outside the PHP tags</source>
        <translation>il y a du texte hors des balises PHP</translation>
    </message>
    <message>
        <source>start the code with &lt;?php</source>
        <translation>commencez le code par &lt;?php</translation>
    </message>
    <message>
        <source>this comment is never closed</source>
        <translation>ce commentaire n’est jamais fermé</translation>
    </message>
    <message>
        <source>this Unicode escape names no character</source>
        <translation>cet échappement Unicode ne désigne aucun caractère</translation>
    </message>
    <message>
        <source>a variable inside a string is not understood</source>
        <translation>une variable dans une chaîne n’est pas prise en charge</translation>
    </message>
    <message>
        <source>use single quotes to keep the $ as text</source>
        <translation>utilisez des guillemets simples pour garder le $ tel quel</translation>
    </message>
    <message>
        <source>this string is never closed</source>
        <translation>cette chaîne n’est jamais fermée</translation>
    </message>
    <message>
        <source>a scale of %1 does not divide the image&apos;s size, %2x%3</source>
        <translation>la taille de l’image, %2x%3, n’est pas divisible par l’échelle %1</translation>
    </message>
    <message>
        <source>the levels are in byte order, so %1 comes before %2</source>
        <translation>les niveaux sont triés par octets&#xa0;; %1 précède donc %2</translation>
    </message>
    <message>
        <source>use --sort natural to order numbers by value, or --sort name to keep this</source>
        <translation>utilisez --sort natural pour trier les nombres par valeur, ou --sort name pour garder cet ordre</translation>
    </message>
    <message>
        <source>these are included, though img2level would skip them: %1</source>
        <translation>ces fichiers sont inclus, alors qu’img2level les ignorerait&#xa0;: %1</translation>
    </message>
    <message>
        <source>move them away, or use --sort name to keep them</source>
        <translation>déplacez-les, ou utilisez --sort name pour les garder</translation>
    </message>
    <message>
        <source>this is a folder</source>
        <translation>c’est un dossier</translation>
    </message>
    <message>
        <source>convert a folder with -d</source>
        <translation>convertissez un dossier avec -d</translation>
    </message>
    <message>
        <source>there is no such folder, or it cannot be read</source>
        <translation>ce dossier n’existe pas ou est illisible</translation>
    </message>
    <message>
        <source>there are no images in this folder</source>
        <translation>il n’y a aucune image dans ce dossier</translation>
    </message>
    <message>
        <source>this and %1 would both be written to %2</source>
        <translation>ce fichier et %1 seraient tous deux écrits dans %2</translation>
    </message>
    <message>
        <source>rename one of them</source>
        <translation>renommez l’un des deux</translation>
    </message>
    <message numerus="yes">
        <source>unknown colour %1 in %n cell(s), first at (%2, %3)</source>
        <translation>
            <numerusform>couleur inconnue %1 dans %n cellule, en (%2, %3)</numerusform>
            <numerusform>couleur inconnue %1 dans %n cellules, la première en (%2, %3)</numerusform>
        </translation>
    </message>
    <message>
        <source>the nearest entry is %1</source>
        <translation>l’entrée la plus proche est %1</translation>
    </message>
    <message numerus="yes">
        <source>%n more unknown colour(s); cells affected: %1</source>
        <translation>
            <numerusform>%n autre couleur inconnue&#xa0;; cellules concernées&#xa0;: %1</numerusform>
            <numerusform>%n autres couleurs inconnues&#xa0;; cellules concernées&#xa0;: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>this image&apos;s lossy compression has shifted its colours</source>
        <translation>la compression avec pertes de cette image a altéré ses couleurs</translation>
    </message>
    <message>
        <source>try --tolerance, or save the level as PNG</source>
        <translation>essayez --tolerance, ou enregistrez le niveau en PNG</translation>
    </message>
    <message numerus="yes">
        <source>%1 is in %n cell(s), below its minimum of %2</source>
        <translation>
            <numerusform>%1 occupe %n cellule, moins que son minimum de %2</numerusform>
            <numerusform>%1 occupe %n cellules, moins que son minimum de %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is in %n cell(s), above its maximum of %2</source>
        <translation>
            <numerusform>%1 occupe %n cellule, plus que son maximum de %2</numerusform>
            <numerusform>%1 occupe %n cellules, plus que son maximum de %2</numerusform>
        </translation>
    </message>
    <message>
        <source>this is an array, not one level</source>
        <translation>c’est un tableau, pas un niveau unique</translation>
    </message>
    <message>
        <source>import one level at a time</source>
        <translation>importez un niveau à la fois</translation>
    </message>
    <message>
        <source>this is not a level: it has no &quot;data&quot; rows</source>
        <translation>ce n’est pas un niveau&#xa0;: il n’y a pas de lignes &quot;data&quot;</translation>
    </message>
    <message>
        <source>row %1 must be an array of cells, as long as the first row</source>
        <translation>la ligne %1 doit être un tableau de cellules aussi long que la première</translation>
    </message>
    <message>
        <source>&quot;objects&quot; must be an array</source>
        <translation>&quot;objects&quot; doit être un tableau</translation>
    </message>
    <message>
        <source>an object needs whole numbers for &quot;x&quot; and &quot;y&quot;</source>
        <translation>un objet exige des nombres entiers pour &quot;x&quot; et &quot;y&quot;</translation>
    </message>
    <message>
        <source>the object at (%1, %2) is outside the level</source>
        <translation>l’objet en (%1, %2) est hors du niveau</translation>
    </message>
    <message>
        <source>no colour fits the cell at (%1, %2), which has two objects</source>
        <translation>aucune couleur ne convient à la cellule en (%1, %2), qui a deux objets</translation>
    </message>
    <message>
        <source>no colour fits the cell at (%1, %2), with the value %3 and the object %4</source>
        <translation>aucune couleur ne convient à la cellule en (%1, %2), de valeur %3 et d’objet %4</translation>
    </message>
    <message>
        <source>no colour fits the cell at (%1, %2), with the value %3</source>
        <translation>aucune couleur ne convient à la cellule en (%1, %2), de valeur %3</translation>
    </message>
    <message>
        <source>add an entry for it to the legend</source>
        <translation>ajoutez à la légende une entrée correspondante</translation>
    </message>
    <message>
        <source>the configuration file is neither in the working folder nor beside the program</source>
        <translation>le fichier de configuration n’est ni dans le dossier de travail ni à côté du programme</translation>
    </message>
    <message>
        <source>put it there, name it with --config, or give a script and --data</source>
        <translation>placez-le là, indiquez-le avec --config, ou donnez un script et --data</translation>
    </message>
    <message>
        <source>write &quot;User Data Folder: path\to\the\folder&quot;</source>
        <translation>écrivez &quot;User Data Folder: chemin\du\dossier&quot;</translation>
    </message>
    <message>
        <source>the file names no User Data Folder</source>
        <translation>le fichier n’indique aucun dossier de données</translation>
    </message>
    <message>
        <source>could not find the User Data Folder at %1</source>
        <translation>le dossier de données est introuvable à l’emplacement %1</translation>
    </message>
    <message>
        <source>the file names no script</source>
        <translation>le fichier n’indique aucun script</translation>
    </message>
    <message>
        <source>write &quot;Run Scripts: export.script.txt&quot;</source>
        <translation>écrivez &quot;Run Scripts: export.script.txt&quot;</translation>
    </message>
    <message>
        <source>unknown script type &quot;%1&quot;</source>
        <translation>type de script inconnu «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>write &quot;set_type = tile script&quot; or &quot;set_type = operational script&quot;</source>
        <translation>écrivez &quot;set_type = tile script&quot; ou &quot;set_type = operational script&quot;</translation>
    </message>
    <message>
        <source>gather takes two folders, each between quotation marks</source>
        <translation>gather attend deux dossiers, chacun entre guillemets</translation>
    </message>
    <message>
        <source>the script&apos;s name is empty</source>
        <translation>le nom du script est vide</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a path, not a script&apos;s name</source>
        <translation>«&#xa0;%1&#xa0;» est un chemin, pas un nom de script</translation>
    </message>
    <message>
        <source>give only the name of a script in the Scripts folder</source>
        <translation>indiquez seulement le nom d’un script du dossier Scripts</translation>
    </message>
    <message>
        <source>unknown command &quot;%1&quot;</source>
        <translation>commande inconnue «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>a line reads &quot;command&quot; or &quot;command = argument&quot;</source>
        <translation>une ligne s’écrit «&#xa0;commande&#xa0;» ou «&#xa0;commande = argument&#xa0;»</translation>
    </message>
    <message>
        <source>for example: %1 = %2</source>
        <translation>par exemple&#xa0;: %1 = %2</translation>
    </message>
    <message>
        <source>%1 takes no argument</source>
        <translation>%1 ne prend pas d’argument</translation>
    </message>
    <message>
        <source>expected &quot;=&quot; and an argument after %1</source>
        <translation>«&#xa0;=&#xa0;» et un argument sont attendus après %1</translation>
    </message>
    <message>
        <source>%1 cannot be used in a tile script</source>
        <translation>%1 ne peut pas être utilisé dans un script de tuile</translation>
    </message>
    <message>
        <source>move it to a script that starts with &quot;set_type = operational script&quot;</source>
        <translation>déplacez la commande dans un script qui commence par &quot;set_type = operational script&quot;</translation>
    </message>
    <message>
        <source>%1 cannot be used in an operational script</source>
        <translation>%1 ne peut pas être utilisé dans un script opérationnel</translation>
    </message>
    <message>
        <source>move it to a script that starts with &quot;set_type = tile script&quot;</source>
        <translation>déplacez la commande dans un script qui commence par &quot;set_type = tile script&quot;</translation>
    </message>
    <message>
        <source>the script has a second set_type</source>
        <translation>le script contient un second set_type</translation>
    </message>
    <message>
        <source>remove this line</source>
        <translation>supprimez cette ligne</translation>
    </message>
    <message>
        <source>set_type must come before every other command</source>
        <translation>set_type doit précéder toute autre commande</translation>
    </message>
    <message>
        <source>the script has no set_type, so it is skipped</source>
        <translation>le script n’a pas de set_type&#xa0;; il est donc ignoré</translation>
    </message>
    <message>
        <source>start it with &quot;set_type = tile script&quot; or &quot;set_type = operational script&quot;</source>
        <translation>commencez-le par &quot;set_type = tile script&quot; ou &quot;set_type = operational script&quot;</translation>
    </message>
    <message>
        <source>could not find a script at %1</source>
        <translation>aucun script trouvé à l’emplacement %1</translation>
    </message>
    <message>
        <source>scripts are in the Scripts folder and end in .script.txt</source>
        <translation>les scripts sont dans le dossier Scripts et se terminent par .script.txt</translation>
    </message>
    <message>
        <source>the script and those it calls are past the limit of 1,000,000 commands</source>
        <translation>le script et ceux qu’il appelle dépassent la limite de 1&#xa0;000&#xa0;000 de commandes</translation>
    </message>
    <message>
        <source>could not find the User Data Folder</source>
        <translation>le dossier de données est introuvable</translation>
    </message>
    <message>
        <source>keep the script in that folder&apos;s Scripts folder</source>
        <translation>placez le script dans son sous-dossier Scripts</translation>
    </message>
    <message>
        <source>the scripts call each other in a cycle: %1</source>
        <translation>les scripts s’appellent en boucle&#xa0;: %1</translation>
    </message>
    <message>
        <source>a tile script cannot execute the operational script %1</source>
        <translation>un script de tuile ne peut pas exécuter le script opérationnel %1</translation>
    </message>
    <message>
        <source>could not find the folder &quot;%1&quot; in %2</source>
        <translation>le dossier «&#xa0;%1&#xa0;» est introuvable dans %2</translation>
    </message>
    <message>
        <source>gather&apos;s first folder is relative to Tiles</source>
        <translation>le premier dossier de gather est relatif à Tiles</translation>
    </message>
    <message>
        <source>Running %1</source>
        <translation>Exécution de %1</translation>
    </message>
    <message>
        <source>Skipping %1</source>
        <translation>%1 est ignoré</translation>
    </message>
    <message>
        <source>would copy %1 to %2</source>
        <translation>copierait %1 vers %2</translation>
    </message>
    <message>
        <source>copied %1 to %2</source>
        <translation>%1 copié vers %2</translation>
    </message>
    <message>
        <source>the Workbench holds no Tile Files</source>
        <translation>le Workbench ne contient aucun fichier de tuile</translation>
    </message>
    <message>
        <source>copy some there, or fetch them with gather</source>
        <translation>copiez-y des tuiles, ou récupérez-en avec gather</translation>
    </message>
    <message>
        <source>would save %1</source>
        <translation>enregistrerait %1</translation>
    </message>
    <message>
        <source>saved %1</source>
        <translation>%1 enregistré</translation>
    </message>
    <message>
        <source>would build %1</source>
        <translation>générerait %1</translation>
    </message>
    <message>
        <source>built %1</source>
        <translation>%1 généré</translation>
    </message>
    <message>
        <source>the identifier is empty</source>
        <translation>l’identifiant est vide</translation>
    </message>
    <message>
        <source>%1 is more than one part of an identifier</source>
        <translation>%1 comprend plusieurs parties d’un identifiant</translation>
    </message>
    <message>
        <source>cannot read the identifier %1</source>
        <translation>impossible de lire l’identifiant %1</translation>
    </message>
    <message>
        <source>write &quot;Pack\Group\Name&quot;, pack:&quot;...&quot;, group:&quot;...&quot; or name:&quot;...&quot;</source>
        <translation>écrivez &quot;Pack\Groupe\Nom&quot;, pack:&quot;...&quot;, group:&quot;...&quot; ou name:&quot;...&quot;</translation>
    </message>
    <message>
        <source>%1 (stopped at %2)</source>
        <translation>%1 (arrêt à %2)</translation>
    </message>
    <message>
        <source>could not find any art to resample &quot;%1&quot; from in %2</source>
        <translation>aucun visuel trouvé dans %2 pour remplacer «&#xa0;%1&#xa0;» au hasard</translation>
    </message>
    <message>
        <source>a link leads out of the Workbench, and scripts write only inside it</source>
        <translation>un lien mène hors du Workbench, or les scripts n’écrivent qu’à l’intérieur</translation>
    </message>
    <message>
        <source>replace the link with a copy</source>
        <translation>remplacez le lien par une copie</translation>
    </message>
    <message>
        <source>write &quot;bottom-offset: 30&quot;</source>
        <translation>écrivez &quot;bottom-offset: 30&quot;</translation>
    </message>
    <message>
        <source>leave out &quot;.png&quot;</source>
        <translation>omettez «&#xa0;.png&#xa0;»</translation>
    </message>
    <message>
        <source>an identifier reads &quot;Pack\Group\Name&quot;</source>
        <translation>un identifiant s’écrit &quot;Pack\Groupe\Nom&quot;</translation>
    </message>
    <message>
        <source>could not find &quot;%1&quot;, as there is no User Data Folder</source>
        <translation>«&#xa0;%1&#xa0;» est introuvable, faute de dossier de données</translation>
    </message>
    <message>
        <source>keep the tile below the folder that holds Elements or Grounds, or give --data</source>
        <translation>placez la tuile sous le dossier qui contient Elements ou Grounds, ou indiquez --data</translation>
    </message>
    <message>
        <source>could not find &quot;%1&quot; at %2</source>
        <translation>«&#xa0;%1&#xa0;» est introuvable à l’emplacement %2</translation>
    </message>
    <message>
        <source>could not read &quot;%1&quot; at %2</source>
        <translation>impossible de lire «&#xa0;%1&#xa0;» à l’emplacement %2</translation>
    </message>
    <message>
        <source>name the folder that holds Elements, Grounds and Scripts</source>
        <translation>indiquez le dossier qui contient Elements, Grounds et Scripts</translation>
    </message>
    <message>
        <source>&quot;%1&quot; leads outside its folder</source>
        <translation>«&#xa0;%1&#xa0;» mène hors de son dossier</translation>
    </message>
    <message>
        <source>write it without &quot;..&quot;, a drive or a leading slash</source>
        <translation>écrivez-le sans «&#xa0;..&#xa0;», lecteur ni barre oblique initiale</translation>
    </message>
    <message>
        <source>there is a stray quotation mark in %1</source>
        <translation>il y a un guillemet en trop dans %1</translation>
    </message>
    <message>
        <source>the folder holds no Tile Files (*.tile.txt)</source>
        <translation>le dossier ne contient aucun fichier de tuile (*.tile.txt)</translation>
    </message>
    <message>
        <source>%1 is already the target of %2</source>
        <translation>%1 est déjà la cible de %2</translation>
    </message>
    <message>
        <source>export them to different folders</source>
        <translation>exportez-les dans des dossiers différents</translation>
    </message>
    <message>
        <source>the tile has no canvas size</source>
        <translation>la tuile n’a pas de taille de canevas</translation>
    </message>
    <message>
        <source>add a line such as &quot;size: (840, 840)&quot; under &quot;# CANVAS&quot;</source>
        <translation>ajoutez une ligne comme &quot;size: (840, 840)&quot; sous &quot;# CANVAS&quot;</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is given twice, and the last one counts</source>
        <translation>«&#xa0;%1&#xa0;» est indiqué deux fois&#xa0;; le dernier l’emporte</translation>
    </message>
    <message>
        <source>unknown section &quot;%1&quot;, whose lines have no effect</source>
        <translation>section inconnue «&#xa0;%1&#xa0;», dont les lignes sont sans effet</translation>
    </message>
    <message>
        <source>a comment starts with //</source>
        <translation>un commentaire commence par //</translation>
    </message>
    <message>
        <source>expected a colon after &quot;%1&quot;</source>
        <translation>deux-points attendu après «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>this element is not drawn</source>
        <translation>cet élément n’est pas dessiné</translation>
    </message>
    <message>
        <source>move it under &quot;# ELEMENTS&quot;</source>
        <translation>déplacez-le sous &quot;# ELEMENTS&quot;</translation>
    </message>
    <message>
        <source>expected a property such as layer:main, not &quot;%1&quot;</source>
        <translation>propriété comme layer:main attendue, et non «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>the element has no id</source>
        <translation>l’élément n’a pas d’id</translation>
    </message>
    <message>
        <source>add id:&quot;Pack\Group\Name&quot;</source>
        <translation>ajoutez id:&quot;Pack\Groupe\Nom&quot;</translation>
    </message>
    <message>
        <source>expected the layer ground, main or air, not &quot;%1&quot;</source>
        <translation>calque ground, main ou air attendu, et non «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>expected two whole numbers such as (12, 34), not &quot;%1&quot;</source>
        <translation>deux nombres entiers comme (12, 34) attendus, et non «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>expected a whole number, not &quot;%1&quot;</source>
        <translation>nombre entier attendu, et non «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>%1 is past the limit of 1,000,000 either way</source>
        <translation>%1 dépasse la limite de ±1&#xa0;000&#xa0;000</translation>
    </message>
    <message>
        <source>expected a canvas size such as (840, 840), not &quot;%1&quot;</source>
        <translation>taille de canevas comme (840, 840) attendue, et non «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>invalid canvas size %1</source>
        <translation>taille de canevas non valide&#xa0;: %1</translation>
    </message>
    <message>
        <source>the width and the height must be greater than zero</source>
        <translation>la largeur et la hauteur doivent être supérieures à zéro</translation>
    </message>
    <message>
        <source>expected true or false, not &quot;%1&quot;</source>
        <translation>true ou false attendu, et non «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>expected one text between quotation marks, not %1</source>
        <translation>un seul texte entre guillemets attendu, et non %1</translation>
    </message>
    <message>
        <source>Images and Tile Files</source>
        <translation>Images et fichiers de tuile</translation>
    </message>
    <message>
        <source>Entry Art</source>
        <translation>Visuel de l’entrée</translation>
    </message>
    <message>
        <source>Choose Art File…</source>
        <translation>Choisir un fichier de visuel…</translation>
    </message>
    <message>
        <source>Choose Folder of Variations…</source>
        <translation>Choisir un dossier de variantes…</translation>
    </message>
    <message>
        <source>Pick Frame…</source>
        <translation>Choisir le cadre…</translation>
    </message>
    <message>
        <source>Remove Art</source>
        <translation>Retirer le visuel</translation>
    </message>
    <message>
        <source>Set Art</source>
        <translation>Définir le visuel</translation>
    </message>
    <message>
        <source>%1 looks like a sheet of several sprites.</source>
        <translation>%1 ressemble à une planche de plusieurs sprites.</translation>
    </message>
    <message>
        <source>Choose Art</source>
        <translation>Choisir un visuel</translation>
    </message>
    <message>
        <source>Choose a Folder of Variations</source>
        <translation>Choisir un dossier de variantes</translation>
    </message>
    <message>
        <source>Reading art</source>
        <translation>Lecture des visuels</translation>
    </message>
    <message>
        <source>Pick Frame</source>
        <translation>Choisir le cadre</translation>
    </message>
    <message>
        <source>Art</source>
        <translation>Visuel</translation>
    </message>
    <message>
        <source>Drop on the entry</source>
        <translation>À déposer</translation>
    </message>
    <message>
        <source>Drop an image, a Tile File or a folder of variations on the entry in the legend</source>
        <translation>Déposez une image, un fichier de tuile ou un dossier de variantes sur l’entrée dans la légende</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Cadre</translation>
    </message>
    <message>
        <source>%1x%2 at (%3, %4)</source>
        <translation>%1x%2 en (%3, %4)</translation>
    </message>
    <message>
        <source>Use Whole Image</source>
        <translation>Utiliser toute l’image</translation>
    </message>
    <message>
        <source>Change Autotiling</source>
        <translation>Modifier l’autotile</translation>
    </message>
    <message>
        <source>Autotile</source>
        <translation>Autotile</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>Edges (4x4)</source>
        <translation>Bords (4x4)</translation>
    </message>
    <message>
        <source>Blob (12x4)</source>
        <translation>Blob (12x4)</translation>
    </message>
    <message>
        <source>Read the art as a sheet, and give each cell the frame that joins its neighbours</source>
        <translation>Lire le visuel comme une planche et donner à chaque cellule le cadre qui se raccorde à ses voisines</translation>
    </message>
    <message>
        <source>Change Grid</source>
        <translation>Modifier la grille</translation>
    </message>
    <message>
        <source>Change Cell Size</source>
        <translation>Modifier la taille des cellules</translation>
    </message>
    <message>
        <source>Change Tile Size</source>
        <translation>Modifier la taille des tuiles</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Grille</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Carrée</translation>
    </message>
    <message>
        <source>Pointy hexes</source>
        <translation>Hex. pointus</translation>
    </message>
    <message>
        <source>Flat hexes</source>
        <translation>Hex. plats</translation>
    </message>
    <message>
        <source>Cell from art</source>
        <translation>Selon le visuel</translation>
    </message>
    <message>
        <source>Make a cell as large as the first art, or as a Tile File&apos;s ground</source>
        <translation>Donner aux cellules la taille du premier visuel, ou du sol d’un fichier de tuile</translation>
    </message>
    <message>
        <source>Cell size</source>
        <translation>Taille cellule</translation>
    </message>
    <message>
        <source>Tile size</source>
        <translation>Taille tuile</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>D’origine</translation>
    </message>
    <message>
        <source>Scale Tile Files to this many pixels wide</source>
        <translation>Ramener les fichiers de tuile à cette largeur en pixels</translation>
    </message>
    <message>
        <source>Grid width</source>
        <translation>Largeur de la grille</translation>
    </message>
    <message>
        <source>Grid height</source>
        <translation>Hauteur de la grille</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Gauche</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Haut</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Largeur</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Hauteur</translation>
    </message>
    <message>
        <source>Sprite sheet</source>
        <translation>Planche de sprites</translation>
    </message>
    <message>
        <source>Click a sprite, or drag across several boxes.</source>
        <translation>Cliquez sur un sprite, ou faites glisser sur plusieurs cases.</translation>
    </message>
    <message>
        <source>Pick a Frame</source>
        <translation>Choisir un cadre</translation>
    </message>
    <message>
        <source>Use Frame</source>
        <translation>Utiliser le cadre</translation>
    </message>
    <message>
        <source>Export Point Map</source>
        <translation>Exporter la carte de points</translation>
    </message>
    <message>
        <source>PNG image</source>
        <translation>Image PNG</translation>
    </message>
    <message>
        <source>Exporting %1</source>
        <translation>Export de %1</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>%1 exporté</translation>
    </message>
    <message>
        <source>Not exported. %1</source>
        <translation>Export non effectué. %1</translation>
    </message>
    <message>
        <source>Select &amp;Next Square</source>
        <translation>Sélectionner la case &amp;suivante</translation>
    </message>
    <message>
        <source>Select Pre&amp;vious Square</source>
        <translation>Sélectionner &amp;la case précédente</translation>
    </message>
    <message>
        <source>&amp;Start Here</source>
        <translation>&amp;Partir d’ici</translation>
    </message>
    <message>
        <source>&amp;Reverse Route</source>
        <translation>&amp;Inverser le parcours</translation>
    </message>
    <message>
        <source>&amp;Off the Path</source>
        <translation>&amp;Hors chemin</translation>
    </message>
    <message>
        <source>Re&amp;type as the Chosen Entry</source>
        <translation>Appliquer le &amp;type de l’entrée choisie</translation>
    </message>
    <message>
        <source>Move &amp;Earlier</source>
        <translation>Avancer &amp;dans l’ordre</translation>
    </message>
    <message>
        <source>Move &amp;Later</source>
        <translation>&amp;Reculer dans l’ordre</translation>
    </message>
    <message>
        <source>Order Back and &amp;Forth</source>
        <translation>&amp;Ordonner en serpentin</translation>
    </message>
    <message>
        <source>&amp;Unpin Order</source>
        <translation>&amp;Libérer l’ordre</translation>
    </message>
    <message>
        <source>Use Po&amp;int Map…</source>
        <translation>&amp;Utiliser une carte de points…</translation>
    </message>
    <message>
        <source>Use &amp;Backdrop…</source>
        <translation>Utilis&amp;er un décor…</translation>
    </message>
    <message>
        <source>Use Le&amp;gend…</source>
        <translation>Utiliser u&amp;ne légende…</translation>
    </message>
    <message>
        <source>Use Legend</source>
        <translation>Utiliser une légende</translation>
    </message>
    <message>
        <source>Export Point &amp;Map…</source>
        <translation>Exporter &amp;la carte de points…</translation>
    </message>
    <message>
        <source>The work was cancelled, so the route shown is not final.</source>
        <translation>Le calcul a été annulé&#xa0;; le parcours affiché n’est donc pas définitif.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>Change Legend</source>
        <translation>Changer de légende</translation>
    </message>
    <message>
        <source>Reload %1</source>
        <translation>Recharger %1</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Plateau</translation>
    </message>
    <message>
        <source>A board file&apos;s name must end in .board.json.</source>
        <translation>Le nom d’un fichier de plateau doit se terminer par .board.json.</translation>
    </message>
    <message>
        <source>&amp;Select and Move</source>
        <translation>&amp;Sélectionner et déplacer</translation>
    </message>
    <message>
        <source>&amp;Place Squares</source>
        <translation>&amp;Placer des cases</translation>
    </message>
    <message>
        <source>Click in &amp;Order</source>
        <translation>&amp;Cliquer dans l’ordre</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>Légende</translation>
    </message>
    <message>
        <source>Squares</source>
        <translation>Cases</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>Propriétés</translation>
    </message>
    <message>
        <source>Square &amp;Art</source>
        <translation>&amp;Visuels des cases</translation>
    </message>
    <message>
        <source>&amp;Play the Route</source>
        <translation>&amp;Jouer le parcours</translation>
    </message>
    <message>
        <source>Opacity of the point map</source>
        <translation>Opacité de la carte de points</translation>
    </message>
    <message>
        <source>Point map</source>
        <translation>Carte de points</translation>
    </message>
    <message>
        <source>Board Settings</source>
        <translation>Réglages du plateau</translation>
    </message>
    <message>
        <source>Read the squares from a point map, or place them yourself over a backdrop.</source>
        <translation>Lisez les cases dans une carte de points, ou placez-les vous-même sur un décor.</translation>
    </message>
    <message>
        <source>Use Point Map…</source>
        <translation>Utiliser une carte de points…</translation>
    </message>
    <message>
        <source>Use Backdrop…</source>
        <translation>Utiliser un décor…</translation>
    </message>
    <message>
        <source>Open as Board</source>
        <translation>Ouvrir comme plateau</translation>
    </message>
    <message>
        <source>&amp;Board</source>
        <translation>&amp;Plateau</translation>
    </message>
    <message>
        <source>Boards</source>
        <translation>Plateaux</translation>
    </message>
    <message>
        <source>New &amp;Board</source>
        <translation>Nouveau &amp;plateau</translation>
    </message>
    <message>
        <source>Open as Boar&amp;d…</source>
        <translation>Ouvrir &amp;comme plateau…</translation>
    </message>
    <message>
        <source>Discard Stray Corrections</source>
        <translation>Abandonner les corrections orphelines</translation>
    </message>
    <message>
        <source>Add to Legend</source>
        <translation>Ajouter à la légende</translation>
    </message>
    <message>
        <source>Delete the Square</source>
        <translation>Supprimer la case</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>Modifier «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Shortest path</source>
        <translation>Plus court chemin</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>Boucle</translation>
    </message>
    <message>
        <source>Reading order</source>
        <translation>Ordre de lecture</translation>
    </message>
    <message>
        <source>By order field</source>
        <translation>Selon le champ order</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>Parcours</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Départ</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatique</translation>
    </message>
    <message>
        <source>The route starts at the square nearest to this x, y</source>
        <translation>Le parcours part de la case la plus proche de ce point x, y</translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation>Inversé</translation>
    </message>
    <message>
        <source>Off the path</source>
        <translation>Hors chemin</translation>
    </message>
    <message>
        <source>No types</source>
        <translation>Aucun type</translation>
    </message>
    <message>
        <source>Types of square that lie beside the track, such as: house, shop</source>
        <translation>Types de cases situées à côté de la piste, par exemple&#xa0;: house, shop</translation>
    </message>
    <message>
        <source>Smallest area</source>
        <translation>Aire minimale</translation>
    </message>
    <message>
        <source>Detection</source>
        <translation>Détection</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Fond</translation>
    </message>
    <message>
        <source>The colour that is no marker, as rrggbb. Left empty, it is found by itself.</source>
        <translation>La couleur qui n’est pas un marqueur, en rrggbb. Si le champ est vide, elle est détectée automatiquement.</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Tolérance</translation>
    </message>
    <message>
        <source>How far a channel may be from the background: 0 to 255, or auto for a lossy image</source>
        <translation>Écart admis entre un canal et le fond&#xa0;: de 0 à 255, ou auto pour une image avec pertes</translation>
    </message>
    <message>
        <source>Markers of fewer pixels are dropped as specks</source>
        <translation>Les marqueurs comptant moins de pixels sont ignorés comme des taches</translation>
    </message>
    <message>
        <source>Single pixels</source>
        <translation>Pixels isolés</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>Ancrage</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Sortie</translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>En haut à gauche</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Centre</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>Champs</translation>
    </message>
    <message>
        <source>Numbers to read from the colour, such as: type=r, toll=g10, order=a%</source>
        <translation>Nombres à lire dans la couleur, par exemple&#xa0;: type=r, toll=g10, order=a%</translation>
    </message>
    <message>
        <source>Sizes</source>
        <translation>Tailles</translation>
    </message>
    <message>
        <source>Unpadded</source>
        <translation>Sans zéros</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Fichiers</translation>
    </message>
    <message>
        <source>Backdrop</source>
        <translation>Décor</translation>
    </message>
    <message>
        <source>Reverse Route</source>
        <translation>Inverser le parcours</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>Images</translation>
    </message>
    <message>
        <source>%1, off the path</source>
        <translation>%1, hors chemin</translation>
    </message>
    <message>
        <source>Square %1: %2</source>
        <translation>Case %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Finding the squares</source>
        <translation>Recherche des cases</translation>
    </message>
    <message>
        <source>Finding the route</source>
        <translation>Calcul du parcours</translation>
    </message>
    <message>
        <source>Move Squares</source>
        <translation>Déplacer des cases</translation>
    </message>
    <message>
        <source>Delete Squares</source>
        <translation>Supprimer des cases</translation>
    </message>
    <message>
        <source>Put on the Path</source>
        <translation>Mettre sur le chemin</translation>
    </message>
    <message>
        <source>Take off the Path</source>
        <translation>Retirer du chemin</translation>
    </message>
    <message>
        <source>Set Start</source>
        <translation>Définir le départ</translation>
    </message>
    <message>
        <source>Change Type</source>
        <translation>Modifier le type</translation>
    </message>
    <message>
        <source>Change Order</source>
        <translation>Modifier l’ordre</translation>
    </message>
    <message>
        <source>Order Back and Forth</source>
        <translation>Ordonner en serpentin</translation>
    </message>
    <message>
        <source>Unpin Order</source>
        <translation>Libérer l’ordre</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Coller</translation>
    </message>
    <message>
        <source>There are no squares to paste</source>
        <translation>Il n’y a aucune case à coller</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Dupliquer</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Couleur</translation>
    </message>
    <message numerus="yes">
        <source>%n square(s)</source>
        <translation>
            <numerusform>%n case</numerusform>
            <numerusform>%n cases</numerusform>
        </translation>
    </message>
    <message>
        <source>Square off the path</source>
        <translation>Case hors chemin</translation>
    </message>
    <message>
        <source>Square %1</source>
        <translation>Case %1</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>On the path</source>
        <translation>Sur le chemin</translation>
    </message>
    <message>
        <source>Start Here</source>
        <translation>Partir d’ici</translation>
    </message>
    <message>
        <source>Legend entry</source>
        <translation>Entrée de légende</translation>
    </message>
    <message>
        <source>Name Type</source>
        <translation>Nommer le type</translation>
    </message>
    <message>
        <source>Exported type</source>
        <translation>Type exporté</translation>
    </message>
    <message>
        <source>The &quot;type&quot; that squares of this colour have in the JSON</source>
        <translation>Le &quot;type&quot; des cases de cette couleur dans le JSON</translation>
    </message>
    <message>
        <source>Retype the Selected Squares</source>
        <translation>Appliquer à la sélection</translation>
    </message>
    <message>
        <source>Pinned: the solver keeps this square next to its neighbour</source>
        <translation>Épinglée&#xa0;: le calcul du parcours garde cette case à côté de sa voisine</translation>
    </message>
    <message>
        <source>No squares yet. Choose a point map, or place some.</source>
        <translation>Aucune case pour l’instant. Choisissez une carte de points, ou placez-en.</translation>
    </message>
    <message>
        <source>Click or drag over squares in walking order · Shift+click: all in a line · Right click: unpin · Esc: begin elsewhere</source>
        <translation>Cliquer ou glisser sur les cases dans l’ordre · Maj+clic&#xa0;: toute une ligne · Clic droit&#xa0;: libérer · Échap&#xa0;: repartir d’ailleurs</translation>
    </message>
    <message>
        <source>Click: place a square, or retype one · Right click: delete · Alt+click: pick the type</source>
        <translation>Clic&#xa0;: placer une case ou changer son type · Clic droit&#xa0;: supprimer · Alt+clic&#xa0;: prélever le type</translation>
    </message>
    <message>
        <source>Add a legend entry to place squares of its type</source>
        <translation>Ajoutez une entrée de légende pour placer des cases de son type</translation>
    </message>
    <message>
        <source>Place Square</source>
        <translation>Placer une case</translation>
    </message>
    <message>
        <source>Click: select · Drag: move · Shift: add, or move straight · Alt+click: the square beneath</source>
        <translation>Clic&#xa0;: sélectionner · Glisser&#xa0;: déplacer · Maj&#xa0;: ajouter ou déplacer en ligne droite · Alt+clic&#xa0;: case du dessous</translation>
    </message>
    <message>
        <source>Canvas</source>
        <translation>Canevas</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Co&amp;uper</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copier</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>C&amp;oller</translation>
    </message>
    <message>
        <source>Dup&amp;licate</source>
        <translation>&amp;Dupliquer</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>Suppri&amp;mer</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>&amp;Tout sélectionner</translation>
    </message>
    <message>
        <source>Deselect</source>
        <translation>Désélectionner</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fichier</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>É&amp;dition</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Affichage</translation>
    </message>
    <message>
        <source>T&amp;ools</source>
        <translation>&amp;Outils</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Aid&amp;e</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Tous les fichiers</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Reloaded %1</source>
        <translation>%1 rechargé</translation>
    </message>
    <message>
        <source>The file changed on disk but was not reloaded. %1</source>
        <translation>Le fichier a changé sur le disque mais n’a pas été rechargé. %1</translation>
    </message>
    <message>
        <source>%1 was deleted or moved. Saving writes it again.</source>
        <translation>%1 a été supprimé ou déplacé. L’enregistrer le recréera.</translation>
    </message>
    <message>
        <source>Continue as %1</source>
        <translation>Continuer sous le nom %1</translation>
    </message>
    <message>
        <source>%1 was changed by another program.</source>
        <translation>%1 a été modifié par un autre programme.</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Recharger</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation>Garder ma version</translation>
    </message>
    <message>
        <source>untitled</source>
        <translation>sans-titre</translation>
    </message>
    <message>
        <source>the recovery copy was written by a newer version of Tilewright</source>
        <translation>la copie de récupération a été écrite par une version plus récente de Tilewright</translation>
    </message>
    <message>
        <source>the recovery copy is damaged</source>
        <translation>la copie de récupération est endommagée</translation>
    </message>
    <message>
        <source>No recovery copy could be kept, so save often. %1</source>
        <translation>Aucune copie de récupération n’a pu être conservée&#xa0;; enregistrez souvent. %1</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Abandonner</translation>
    </message>
    <message>
        <source>Tilewright ended with unsaved work on %1 (%2).</source>
        <translation>Tilewright s’est arrêté avec des modifications non enregistrées dans %1 (%2).</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurer</translation>
    </message>
    <message>
        <source>The work in %1 cannot be restored: %2</source>
        <translation>Impossible de restaurer le travail contenu dans %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Tilewright does not open this kind of file</source>
        <translation>Tilewright n’ouvre pas ce type de fichier</translation>
    </message>
    <message>
        <source>the file is already open as another kind of document</source>
        <translation>le fichier est déjà ouvert comme un autre type de document</translation>
    </message>
    <message>
        <source>%1 is edited together with a level or a board. Open one that uses it.</source>
        <translation>%1 se modifie avec un niveau ou un plateau. Ouvrez-en un qui l’utilise.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was skipped, because another tab has since changed that part of the legend.</source>
        <translation>L’étape «&#xa0;%1&#xa0;» a été ignorée, car un autre onglet a depuis modifié cette partie de la légende.</translation>
    </message>
    <message>
        <source>&amp;Add Entry</source>
        <translation>&amp;Ajouter une entrée</translation>
    </message>
    <message>
        <source>Re&amp;move Entry</source>
        <translation>&amp;Supprimer l’entrée</translation>
    </message>
    <message>
        <source>Move Entry Up</source>
        <translation>Monter l’entrée</translation>
    </message>
    <message>
        <source>Move Entry Down</source>
        <translation>Descendre l’entrée</translation>
    </message>
    <message>
        <source>Choose Entry %1</source>
        <translation>Choisir l’entrée %1</translation>
    </message>
    <message>
        <source>Legend Entry</source>
        <translation>Entrée de légende</translation>
    </message>
    <message>
        <source>Add Entry</source>
        <translation>Ajouter une entrée</translation>
    </message>
    <message>
        <source>Move Entry</source>
        <translation>Déplacer l’entrée</translation>
    </message>
    <message>
        <source>%1 already has this colour</source>
        <translation>%1 a déjà cette couleur</translation>
    </message>
    <message>
        <source>Recolour %1</source>
        <translation>Recolorer %1</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Supprimer %1</translation>
    </message>
    <message>
        <source>Tilewright never overwrites a PHP legend, so the edits go to a JSON file. Builds that name %1 will miss them.</source>
        <translation>Tilewright n’écrase jamais une légende PHP&#xa0;; les modifications vont donc dans un fichier JSON. Les builds qui utilisent %1 ne les verront pas.</translation>
    </message>
    <message>
        <source>Legends</source>
        <translation>Légendes</translation>
    </message>
    <message>
        <source>Search entries</source>
        <translation>Rechercher une entrée</translation>
    </message>
    <message>
        <source>Legend entries</source>
        <translation>Entrées de la légende</translation>
    </message>
    <message>
        <source>There is no legend yet.</source>
        <translation>Il n’y a pas encore de légende.</translation>
    </message>
    <message>
        <source>This legend is empty. Add an entry to paint with.</source>
        <translation>Cette légende est vide. Ajoutez une entrée pour peindre.</translation>
    </message>
    <message>
        <source>No entry matches.</source>
        <translation>Aucune entrée ne correspond.</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Clé</translation>
    </message>
    <message>
        <source>rrggbb, rrggbbaa, a palette index or &quot;transparent&quot;. Write ?? for a channel that may have any value.</source>
        <translation>rrggbb, rrggbbaa, un index de palette ou «&#xa0;transparent&#xa0;». Écrivez ?? pour un canal de valeur quelconque.</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rouge</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Vert</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Bleu</translation>
    </message>
    <message>
        <source>Alpha</source>
        <translation>Alpha</translation>
    </message>
    <message>
        <source>The number that the brush paints in this channel</source>
        <translation>Le nombre que le pinceau peint dans ce canal</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Objet</translation>
    </message>
    <message>
        <source>Add Object</source>
        <translation>Ajouter un objet</translation>
    </message>
    <message>
        <source>Remove Object</source>
        <translation>Supprimer l’objet</translation>
    </message>
    <message>
        <source>Whether this colour also places an object with fields of your own</source>
        <translation>Indique si cette couleur place aussi un objet doté de vos propres champs</translation>
    </message>
    <message>
        <source>Add Field</source>
        <translation>Ajouter un champ</translation>
    </message>
    <message>
        <source>Change Cell Count Rule</source>
        <translation>Modifier la règle du nombre de cellules</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Libre</translation>
    </message>
    <message>
        <source>Change What the Eraser Paints</source>
        <translation>Modifier la couleur de la gomme</translation>
    </message>
    <message>
        <source>Eraser paints</source>
        <translation>Couleur gomme</translation>
    </message>
    <message>
        <source>The key of the colour that erasing, cutting, moving and resizing leave behind</source>
        <translation>La clé de la couleur laissée après avoir gommé, coupé, déplacé ou redimensionné</translation>
    </message>
    <message>
        <source>Add a legend entry to give a colour its meaning.</source>
        <translation>Ajoutez une entrée de légende pour donner un sens à une couleur.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Rename Entry</source>
        <translation>Renommer l’entrée</translation>
    </message>
    <message>
        <source>Change Value</source>
        <translation>Modifier la valeur</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valeur</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Par défaut</translation>
    </message>
    <message>
        <source>What these cells hold in &quot;data&quot;: a number, text or any JSON</source>
        <translation>Le contenu de ces cellules dans &quot;data&quot;&#xa0;: un nombre, du texte ou tout JSON</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Fusion</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Lignes</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Colonnes</translation>
    </message>
    <message>
        <source>Rectangles</source>
        <translation>Rectangles</translation>
    </message>
    <message>
        <source>Change Merging</source>
        <translation>Modifier la fusion</translation>
    </message>
    <message>
        <source>Join neighbouring cells into one object with a width and a height</source>
        <translation>Réunir les cellules voisines en un seul objet doté d’une largeur et d’une hauteur</translation>
    </message>
    <message>
        <source>Min. cells</source>
        <translation>Cellules min.</translation>
    </message>
    <message>
        <source>Max. cells</source>
        <translation>Cellules max.</translation>
    </message>
    <message>
        <source>Change Default Value</source>
        <translation>Modifier la valeur par défaut</translation>
    </message>
    <message>
        <source>Change Tolerance</source>
        <translation>Modifier la tolérance</translation>
    </message>
    <message>
        <source>Change Scale</source>
        <translation>Modifier l’échelle</translation>
    </message>
    <message>
        <source>Change Row Order</source>
        <translation>Modifier l’ordre des lignes</translation>
    </message>
    <message>
        <source>Legend: %1</source>
        <translation>Légende&#xa0;: %1</translation>
    </message>
    <message>
        <source>Default value</source>
        <translation>Par défaut</translation>
    </message>
    <message>
        <source>The value of cells that no entry gives one</source>
        <translation>La valeur des cellules auxquelles aucune entrée n’en donne</translation>
    </message>
    <message>
        <source>Match colours that differ by up to this much in each channel</source>
        <translation>Accepter les couleurs qui diffèrent au plus de cette valeur par canal</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Échelle</translation>
    </message>
    <message>
        <source>How many pixels wide a cell is in the image</source>
        <translation>Largeur d’une cellule dans l’image, en pixels</translation>
    </message>
    <message>
        <source>Y points up</source>
        <translation>Y vers le haut</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texte</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Bool</source>
        <translation>Booléen</translation>
    </message>
    <message>
        <source>Remove Field</source>
        <translation>Supprimer le champ</translation>
    </message>
    <message>
        <source>Enter a number, such as 3 or 1.5.</source>
        <translation>Saisissez un nombre, comme 3 ou 1.5.</translation>
    </message>
    <message>
        <source>Enter true or false.</source>
        <translation>Saisissez true ou false.</translation>
    </message>
    <message>
        <source>Enter JSON, such as [1, 2].</source>
        <translation>Saisissez du JSON, comme [1, 2].</translation>
    </message>
    <message>
        <source>Each field needs a name of its own.</source>
        <translation>Chaque champ doit avoir un nom distinct.</translation>
    </message>
    <message>
        <source>Edit Object</source>
        <translation>Modifier l’objet</translation>
    </message>
    <message>
        <source>Show &amp;Art</source>
        <translation>Afficher les &amp;visuels</translation>
    </message>
    <message>
        <source>No entry has art yet. Drop an image, a Tile File or a folder of them on an entry in the legend.</source>
        <translation>Aucune entrée n’a encore de visuel. Déposez une image, un fichier de tuile ou un dossier qui en contient sur une entrée de la légende.</translation>
    </message>
    <message>
        <source>there is no image on the clipboard</source>
        <translation>le presse-papiers ne contient pas d’image</translation>
    </message>
    <message>
        <source>Copying</source>
        <translation>Copie en cours</translation>
    </message>
    <message>
        <source>Pasting</source>
        <translation>Collage en cours</translation>
    </message>
    <message>
        <source>the image on the clipboard is fully transparent</source>
        <translation>l’image du presse-papiers est entièrement transparente</translation>
    </message>
    <message>
        <source>Looking through the folder&apos;s levels</source>
        <translation>Examen des niveaux du dossier</translation>
    </message>
    <message>
        <source>Repaint the cells of %1 in its new colour?</source>
        <translation>Repeindre les cellules de %1 dans sa nouvelle couleur&#xa0;?</translation>
    </message>
    <message>
        <source>Erase the cells of %1 too?</source>
        <translation>Effacer aussi les cellules de %1&#xa0;?</translation>
    </message>
    <message>
        <source>Cells that keep the old colour no longer match the entry.</source>
        <translation>Les cellules qui gardent l’ancienne couleur ne correspondront plus à l’entrée.</translation>
    </message>
    <message>
        <source>Repaint</source>
        <translation>Repeindre</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Effacer</translation>
    </message>
    <message numerus="yes">
        <source>%n more level(s)</source>
        <translation>
            <numerusform>%n autre niveau</numerusform>
            <numerusform>%n autres niveaux</numerusform>
        </translation>
    </message>
    <message>
        <source>It is also used in %1. Levels that change open in tabs, ready to save.</source>
        <translation>L’entrée est aussi utilisée dans %1. Les niveaux modifiés s’ouvrent dans des onglets, prêts à être enregistrés.</translation>
    </message>
    <message>
        <source>In All Levels</source>
        <translation>Dans tous les niveaux</translation>
    </message>
    <message>
        <source>In This Level</source>
        <translation>Dans ce niveau</translation>
    </message>
    <message>
        <source>Leave the Cells</source>
        <translation>Laisser les cellules</translation>
    </message>
    <message>
        <source>Counting colours</source>
        <translation>Comptage des couleurs</translation>
    </message>
    <message>
        <source>This image has no legend, so one was proposed from its colours. Name the entries; Save and Export write it as legend.json.</source>
        <translation>Cette image n’a pas de légende&#xa0;; une légende a donc été proposée d’après ses couleurs. Nommez les entrées&#xa0;; Enregistrer et Exporter l’écrivent dans legend.json.</translation>
    </message>
    <message>
        <source>A proposed legend stands in for one that cannot be read. %1</source>
        <translation>Une légende proposée remplace celle qui est illisible. %1</translation>
    </message>
    <message>
        <source>This image has over %1 colours, like a photograph or a smoothed drawing, so the proposed legend has only the commonest %2. A level needs one flat colour for each kind of cell: reduce the colours, or raise the legend&apos;s tolerance.</source>
        <translation>Cette image compte plus de %1 couleurs, comme une photo ou un dessin lissé&#xa0;; la légende proposée ne contient donc que les %2 plus fréquentes. Un niveau exige une couleur unie par type de cellule&#xa0;: réduisez les couleurs, ou augmentez la tolérance de la légende.</translation>
    </message>
    <message>
        <source>&amp;Width</source>
        <translation>&amp;Largeur</translation>
    </message>
    <message>
        <source>&amp;Height</source>
        <translation>&amp;Hauteur</translation>
    </message>
    <message>
        <source>Air</source>
        <translation>Air</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Mur</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Eau</translation>
    </message>
    <message>
        <source>Enemy</source>
        <translation>Ennemi</translation>
    </message>
    <message>
        <source>Coin</source>
        <translation>Pièce</translation>
    </message>
    <message>
        <source>Unsaved legend</source>
        <translation>Légende non enregistrée</translation>
    </message>
    <message>
        <source>A new starter legend</source>
        <translation>Nouvelle légende de base</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>Choisir un fichier…</translation>
    </message>
    <message>
        <source>Top right</source>
        <translation>En haut à droite</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Droite</translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation>En bas à gauche</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>Bas</translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation>En bas à droite</translation>
    </message>
    <message>
        <source>Keep cells at</source>
        <translation>Ancrage</translation>
    </message>
    <message>
        <source>&amp;Legend</source>
        <translation>Lé&amp;gende</translation>
    </message>
    <message>
        <source>New Level</source>
        <translation>Nouveau niveau</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Créer</translation>
    </message>
    <message>
        <source>Choose a Legend</source>
        <translation>Choisir une légende</translation>
    </message>
    <message>
        <source>Resize Level</source>
        <translation>Redimensionner le niveau</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Redimensionner</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Remplacer</translation>
    </message>
    <message>
        <source>&amp;With</source>
        <translation>&amp;Par</translation>
    </message>
    <message>
        <source>Only selected cells change.</source>
        <translation>Seules les cellules sélectionnées changent.</translation>
    </message>
    <message>
        <source>Replace Entry</source>
        <translation>Remplacer une entrée</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Remplacer</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>Lecture de %1</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>Utiliser %1</translation>
    </message>
    <message>
        <source>%1 image</source>
        <translation>Image %1</translation>
    </message>
    <message>
        <source>%1 cannot hold this level exactly: %2.</source>
        <translation>%1 ne peut pas contenir ce niveau à l’identique&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Saving over %1 would drop every frame but the first.</source>
        <translation>Écraser %1 supprimerait toutes ses images sauf la première.</translation>
    </message>
    <message>
        <source>Saving over %1 would round its 16-bit samples to 8 bits.</source>
        <translation>Écraser %1 arrondirait ses échantillons de 16 bits à 8 bits.</translation>
    </message>
    <message>
        <source>The palette of %1 is full, so the level needs a PNG without one.</source>
        <translation>La palette de %1 est pleine&#xa0;; le niveau exige donc un PNG sans palette.</translation>
    </message>
    <message>
        <source>Change Palette Colour</source>
        <translation>Modifier la couleur de la palette</translation>
    </message>
    <message>
        <source>&amp;Brush</source>
        <translation>&amp;Pinceau</translation>
    </message>
    <message>
        <source>&amp;Eraser</source>
        <translation>&amp;Gomme</translation>
    </message>
    <message>
        <source>&amp;Fill</source>
        <translation>&amp;Remplissage</translation>
    </message>
    <message>
        <source>&amp;Line</source>
        <translation>&amp;Ligne</translation>
    </message>
    <message>
        <source>&amp;Rectangle</source>
        <translation>R&amp;ectangle</translation>
    </message>
    <message>
        <source>Elli&amp;pse</source>
        <translation>Ell&amp;ipse</translation>
    </message>
    <message>
        <source>&amp;Select</source>
        <translation>&amp;Sélection</translation>
    </message>
    <message>
        <source>&amp;Wand</source>
        <translation>&amp;Baguette magique</translation>
    </message>
    <message>
        <source>P&amp;icker</source>
        <translation>Pipe&amp;tte</translation>
    </message>
    <message>
        <source>Brush size</source>
        <translation>Taille du pinceau</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Taille</translation>
    </message>
    <message>
        <source>Smaller Brush</source>
        <translation>Réduire le pinceau</translation>
    </message>
    <message>
        <source>Larger Brush</source>
        <translation>Agrandir le pinceau</translation>
    </message>
    <message>
        <source>Filled Shapes</source>
        <translation>Formes pleines</translation>
    </message>
    <message>
        <source>Filled</source>
        <translation>Plein</translation>
    </message>
    <message>
        <source>Contiguous Fill and Wand</source>
        <translation>Remplissage et baguette contigus</translation>
    </message>
    <message>
        <source>Contiguous</source>
        <translation>Contigu</translation>
    </message>
    <message>
        <source>Mirror Left and Right</source>
        <translation>Symétrie gauche-droite</translation>
    </message>
    <message>
        <source>Mirror Top and Bottom</source>
        <translation>Symétrie haut-bas</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Carte</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Couper</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>&amp;Invert Selection</source>
        <translation>Inverser la &amp;sélection</translation>
    </message>
    <message>
        <source>Select the Entry&apos;s Cells</source>
        <translation>Sélectionner les cellules de l’entrée</translation>
    </message>
    <message>
        <source>Use Selection as S&amp;tamp</source>
        <translation>&amp;Utiliser la sélection comme tampon</translation>
    </message>
    <message>
        <source>Flip &amp;Horizontally</source>
        <translation>Retourner &amp;horizontalement</translation>
    </message>
    <message>
        <source>Flip &amp;Vertically</source>
        <translation>Retourner &amp;verticalement</translation>
    </message>
    <message>
        <source>Rotate Right</source>
        <translation>Pivoter à droite</translation>
    </message>
    <message>
        <source>Rotate Left</source>
        <translation>Pivoter à gauche</translation>
    </message>
    <message>
        <source>&amp;Resize…</source>
        <translation>&amp;Redimensionner…</translation>
    </message>
    <message>
        <source>&amp;Crop to Selection</source>
        <translation>R&amp;ogner selon la sélection</translation>
    </message>
    <message>
        <source>Crop</source>
        <translation>Rogner</translation>
    </message>
    <message>
        <source>Crop to Con&amp;tent</source>
        <translation>Rogner selon le &amp;contenu</translation>
    </message>
    <message>
        <source>Re&amp;place Entry…</source>
        <translation>Remplacer une &amp;entrée…</translation>
    </message>
    <message>
        <source>Use &amp;Legend…</source>
        <translation>&amp;Utiliser une légende…</translation>
    </message>
    <message>
        <source>Add &amp;Unknown Colours to Legend</source>
        <translation>Ajouter les couleurs &amp;inconnues à la légende</translation>
    </message>
    <message>
        <source>Add Unknown Colours</source>
        <translation>Ajouter les couleurs inconnues</translation>
    </message>
    <message>
        <source>The legend already has every colour</source>
        <translation>La légende contient déjà toutes les couleurs</translation>
    </message>
    <message>
        <source>&amp;Export Legend…</source>
        <translation>Exporter &amp;la légende…</translation>
    </message>
    <message>
        <source>Object &amp;Markers</source>
        <translation>&amp;Marqueurs d’objets</translation>
    </message>
    <message>
        <source>Problem Outlines</source>
        <translation>Contours des problèmes</translation>
    </message>
    <message>
        <source>&amp;Values in Cells</source>
        <translation>Valeurs dans &amp;les cellules</translation>
    </message>
    <message>
        <source>&amp;Names in Cells</source>
        <translation>Nom&amp;s dans les cellules</translation>
    </message>
    <message>
        <source>&amp;Highlight the Entry&apos;s Cells</source>
        <translation>Mettre &amp;en évidence les cellules de l’entrée</translation>
    </message>
    <message>
        <source>One JSON array of all levels</source>
        <translation>Un tableau JSON de tous les niveaux</translation>
    </message>
    <message>
        <source>A file for each level: %1</source>
        <translation>Un fichier par niveau&#xa0;: %1</translation>
    </message>
    <message>
        <source>Order numbers by value: level2 before level10</source>
        <translation>Trier les nombres par valeur&#xa0;: level2 avant level10</translation>
    </message>
    <message>
        <source>&amp;Write</source>
        <translation>&amp;Sortie</translation>
    </message>
    <message>
        <source>Levels and their legend are read as they were last saved.</source>
        <translation>Les niveaux et leur légende sont lus tels qu’enregistrés en dernier.</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exporter…</translation>
    </message>
    <message>
        <source>Folder to Write To</source>
        <translation>Dossier de destination</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>Enregistrer les modifications de %1&#xa0;?</translation>
    </message>
    <message>
        <source>They are lost otherwise.</source>
        <translation>Sinon, elles seront perdues.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Palette for GIMP, Krita and Aseprite</source>
        <translation>Palette pour GIMP, Krita et Aseprite</translation>
    </message>
    <message>
        <source>img2level configuration</source>
        <translation>Configuration img2level</translation>
    </message>
    <message>
        <source>Export Legend</source>
        <translation>Exporter la légende</translation>
    </message>
    <message>
        <source>a PHP file is never overwritten</source>
        <translation>un fichier PHP n’est jamais écrasé</translation>
    </message>
    <message>
        <source>choose a new name</source>
        <translation>choisissez un nouveau nom</translation>
    </message>
    <message>
        <source>Import Level JSON</source>
        <translation>Importer un niveau JSON</translation>
    </message>
    <message>
        <source>Folder of Levels</source>
        <translation>Dossier de niveaux</translation>
    </message>
    <message>
        <source>Not every level of %1 was exported</source>
        <translation>Certains niveaux de %1 n’ont pas été exportés</translation>
    </message>
    <message>
        <source>Exported the levels of %1</source>
        <translation>Niveaux de %1 exportés</translation>
    </message>
    <message>
        <source>This image is an animation. The level is its first frame.</source>
        <translation>Cette image est une animation. Le niveau en est la première image.</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>&amp;Niveau</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Niveaux</translation>
    </message>
    <message>
        <source>New &amp;Level…</source>
        <translation>&amp;Nouveau niveau…</translation>
    </message>
    <message>
        <source>&amp;Import Level JSON…</source>
        <translation>Importer un niveau &amp;JSON…</translation>
    </message>
    <message>
        <source>the automatic scale would now read this image as %1 pixels a cell, not %2</source>
        <translation>l’échelle automatique lirait désormais cette image à %1 pixels par cellule, et non %2</translation>
    </message>
    <message>
        <source>give the legend a fixed scale</source>
        <translation>donnez une échelle fixe à la légende</translation>
    </message>
    <message>
        <source>Repaint as %1</source>
        <translation>Repeindre en %1</translation>
    </message>
    <message>
        <source>Select Its Cells</source>
        <translation>Sélectionner ses cellules</translation>
    </message>
    <message>
        <source>Paint with %1</source>
        <translation>Peindre avec %1</translation>
    </message>
    <message>
        <source>Repaint %1</source>
        <translation>Repeindre %1</translation>
    </message>
    <message>
        <source>Unknown colour</source>
        <translation>Couleur inconnue</translation>
    </message>
    <message>
        <source>Transparent</source>
        <translation>Transparent</translation>
    </message>
    <message>
        <source>y %1 in the JSON</source>
        <translation>y %1 dans le JSON</translation>
    </message>
    <message>
        <source>selection %1×%2</source>
        <translation>sélection %1×%2</translation>
    </message>
    <message>
        <source>%1×%2 cells</source>
        <translation>%1×%2 cellules</translation>
    </message>
    <message>
        <source>Move Selection</source>
        <translation>Déplacer la sélection</translation>
    </message>
    <message>
        <source>The pasted image has too many colours for this level&apos;s palette.</source>
        <translation>L’image collée a trop de couleurs pour la palette de ce niveau.</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>Peindre</translation>
    </message>
    <message>
        <source>Drag: erase · Shift+click: straight line · Alt+click: pick</source>
        <translation>Glisser&#xa0;: effacer · Maj+clic&#xa0;: ligne droite · Alt+clic&#xa0;: prélever</translation>
    </message>
    <message>
        <source>Click or drag: stamp · X, Y: flip · Z: rotate · Esc: back to the brush</source>
        <translation>Clic ou glisser&#xa0;: tamponner · X, Y&#xa0;: retourner · Z&#xa0;: pivoter · Échap&#xa0;: retour au pinceau</translation>
    </message>
    <message>
        <source>Drag: paint · Right button: erase · Shift+click: straight line · Alt+click: pick</source>
        <translation>Glisser&#xa0;: peindre · Bouton droit&#xa0;: effacer · Maj+clic&#xa0;: ligne droite · Alt+clic&#xa0;: prélever</translation>
    </message>
    <message>
        <source>Stamp</source>
        <translation>Tamponner</translation>
    </message>
    <message>
        <source>Click: fill · Right button: erase · Alt+click: pick</source>
        <translation>Clic&#xa0;: remplir · Bouton droit&#xa0;: effacer · Alt+clic&#xa0;: prélever</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Remplir</translation>
    </message>
    <message>
        <source>Add a legend entry to paint with.</source>
        <translation>Ajoutez une entrée de légende pour peindre.</translation>
    </message>
    <message>
        <source>%1 stands for a palette index that this image cannot have. Give it a colour as its key.</source>
        <translation>%1 désigne un index de palette que cette image ne peut pas avoir. Donnez-lui une couleur comme clé.</translation>
    </message>
    <message>
        <source>The legend has no entry for %1</source>
        <translation>La légende n’a pas d’entrée pour %1</translation>
    </message>
    <message>
        <source>Click: choose the cell&apos;s legend entry</source>
        <translation>Clic&#xa0;: choisir l’entrée de légende de la cellule</translation>
    </message>
    <message>
        <source>Drag: select, or move from inside · Shift: add · Right button: subtract · Ctrl: move a copy</source>
        <translation>Glisser&#xa0;: sélectionner, ou déplacer de l’intérieur · Maj&#xa0;: ajouter · Bouton droit&#xa0;: soustraire · Ctrl&#xa0;: déplacer une copie</translation>
    </message>
    <message>
        <source>Click: select cells of one kind · Shift: add · Right button: subtract · Drag from inside: move</source>
        <translation>Clic&#xa0;: sélectionner les cellules identiques · Maj&#xa0;: ajouter · Bouton droit&#xa0;: soustraire · Glisser de l’intérieur&#xa0;: déplacer</translation>
    </message>
    <message>
        <source>%1×%2 cells · Esc: cancel</source>
        <translation>%1×%2 cellules · Échap&#xa0;: annuler</translation>
    </message>
    <message>
        <source>Drag: draw · Shift: snap the angle · Right button: erase · Alt+click: pick</source>
        <translation>Glisser&#xa0;: tracer · Maj&#xa0;: contraindre l’angle · Bouton droit&#xa0;: effacer · Alt+clic&#xa0;: prélever</translation>
    </message>
    <message>
        <source>Drag: draw · Shift: equal sides · Right button: erase · Alt+click: pick</source>
        <translation>Glisser&#xa0;: tracer · Maj&#xa0;: côtés égaux · Bouton droit&#xa0;: effacer · Alt+clic&#xa0;: prélever</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Ligne</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Rectangle</translation>
    </message>
    <message>
        <source>Ellipse</source>
        <translation>Ellipse</translation>
    </message>
    <message>
        <source>No match</source>
        <translation>Aucun résultat</translation>
    </message>
    <message>
        <source>Live text</source>
        <translation>Texte en direct</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Rechercher</translation>
    </message>
    <message>
        <source>Enter: next. Shift+Enter: previous. Esc: close.</source>
        <translation>Entrée&#xa0;: suivant. Maj+Entrée&#xa0;: précédent. Échap&#xa0;: fermer.</translation>
    </message>
    <message>
        <source>&amp;Find in Text…</source>
        <translation>R&amp;echercher dans le texte…</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Ligne %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>No problems found.</source>
        <translation>Aucun problème détecté.</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Problèmes</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Choisir…</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>none</source>
        <translation>aucun</translation>
    </message>
    <message>
        <source>Typing</source>
        <translation>Saisie</translation>
    </message>
    <message>
        <source>Script</source>
        <translation>Script</translation>
    </message>
    <message>
        <source>The preview was cancelled</source>
        <translation>L’aperçu a été annulé</translation>
    </message>
    <message>
        <source>%1 was cancelled. The log shows how far it came</source>
        <translation>%1 a été annulé. Le journal indique où il s’est arrêté</translation>
    </message>
    <message>
        <source>%1 could not run</source>
        <translation>%1 n’a pas pu être exécuté</translation>
    </message>
    <message numerus="yes">
        <source>Previewed %1 on %n tile(s), and wrote nothing</source>
        <translation>
            <numerusform>Aperçu de %1 sur %n tuile, sans rien écrire</numerusform>
            <numerusform>Aperçu de %1 sur %n tuiles, sans rien écrire</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Ran %1 on %n tile(s)</source>
        <translation>
            <numerusform>%1 exécuté sur %n tuile</numerusform>
            <numerusform>%1 exécuté sur %n tuiles</numerusform>
        </translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Journal</translation>
    </message>
    <message>
        <source>What Preview and Run do is listed here.</source>
        <translation>Ce que font Aperçu et Exécuter s’affiche ici.</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Commandes</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Tuiles</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Aperçu</translation>
    </message>
    <message>
        <source>&amp;Preview</source>
        <translation>&amp;Aperçu</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>&amp;Exécuter</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>A&amp;rrêter</translation>
    </message>
    <message>
        <source>C&amp;omplete</source>
        <translation>Comp&amp;léter</translation>
    </message>
    <message>
        <source>Co&amp;mment or Uncomment</source>
        <translation>Comme&amp;nter ou décommenter</translation>
    </message>
    <message>
        <source>Line %1, column %2</source>
        <translation>Ligne %1, colonne %2</translation>
    </message>
    <message>
        <source>Preview shows what the script would do to the Workbench; Run does it</source>
        <translation>Aperçu montre l’effet du script sur le Workbench&#xa0;; Exécuter l’applique</translation>
    </message>
    <message>
        <source>Save the script in the Scripts folder of a User Data Folder first.</source>
        <translation>Enregistrez d’abord le script dans le sous-dossier Scripts d’un dossier de données.</translation>
    </message>
    <message>
        <source>Previewing %1</source>
        <translation>Aperçu de %1</translation>
    </message>
    <message>
        <source>&amp;Script</source>
        <translation>&amp;Script</translation>
    </message>
    <message>
        <source>Scripts</source>
        <translation>Scripts</translation>
    </message>
    <message>
        <source>New Script</source>
        <translation>No&amp;uveau script</translation>
    </message>
    <message>
        <source>Preview shows each tile of the Workbench before and after the script, and writes nothing.</source>
        <translation>L’aperçu montre chaque tuile du Workbench avant et après le script, sans rien écrire.</translation>
    </message>
    <message>
        <source>%1 (fails)</source>
        <translation>%1 (échec)</translation>
    </message>
    <message>
        <source>%1 (unchanged)</source>
        <translation>%1 (inchangée)</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>Zoom &amp;avant</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Zoom a&amp;rrière</translation>
    </message>
    <message>
        <source>&amp;Fit to Window</source>
        <translation>Ajuster à la &amp;fenêtre</translation>
    </message>
    <message>
        <source>Actual Si&amp;ze</source>
        <translation>&amp;Taille réelle</translation>
    </message>
    <message>
        <source>&amp;Grid</source>
        <translation>&amp;Grille</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>Find a Command</source>
        <translation>Rechercher une commande</translation>
    </message>
    <message>
        <source>Type part of a command&apos;s name</source>
        <translation>Saisissez une partie du nom d’une commande</translation>
    </message>
    <message>
        <source>As opened</source>
        <translation>État à l’ouverture</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historique</translation>
    </message>
    <message>
        <source>Problems (%1)</source>
        <translation>Problèmes (%1)</translation>
    </message>
    <message>
        <source>Platformer level</source>
        <translation>Niveau de plateforme</translation>
    </message>
    <message>
        <source>Hex island</source>
        <translation>Île en hexagones</translation>
    </message>
    <message>
        <source>Forest tile</source>
        <translation>Tuile de forêt</translation>
    </message>
    <message>
        <source>Board game</source>
        <translation>Jeu de plateau</translation>
    </message>
    <message>
        <source>Export %1</source>
        <translation>Exporter %1</translation>
    </message>
    <message>
        <source>%1 already exists. Replace it?</source>
        <translation>%1 existe déjà. Le remplacer&#xa0;?</translation>
    </message>
    <message>
        <source>Later exports of this document go to the same file without asking.</source>
        <translation>Les prochains exports de ce document iront dans le même fichier, sans confirmation.</translation>
    </message>
    <message>
        <source>Export As…</source>
        <translation>Exporter sous…</translation>
    </message>
    <message>
        <source>Tilewright Manual</source>
        <translation>Manuel de Tilewright</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Sommaire</translation>
    </message>
    <message>
        <source>About Tilewright</source>
        <translation>À propos de Tilewright</translation>
    </message>
    <message>
        <source>Tilewright %1, running on Qt %2</source>
        <translation>Tilewright %1, avec Qt %2</translation>
    </message>
    <message>
        <source>Paint levels, order boards and arrange tiles for 2D games.</source>
        <translation>Peignez des niveaux, ordonnez des plateaux et composez des tuiles pour vos jeux 2D.</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Licences</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>Barre d’outils</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Comme le système</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Clair</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Sombre</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Thème</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Langue</translation>
    </message>
    <message>
        <source>A new language shows at the next start. All but English are machine-translated.</source>
        <translation>La nouvelle langue s’applique au prochain démarrage. Toutes sauf l’anglais sont traduites automatiquement.</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Préférences</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Général</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>Raccourcis</translation>
    </message>
    <message numerus="yes">
        <source>%1 (%n problem(s), listed under Problems)</source>
        <translation>
            <numerusform>%1 (%n problème, voir Problèmes)</numerusform>
            <numerusform>%1 (%n problèmes, voir Problèmes)</numerusform>
        </translation>
    </message>
    <message>
        <source>Save %1 As</source>
        <translation>Enregistrer %1 sous</translation>
    </message>
    <message>
        <source>Replacing it loses that change.</source>
        <translation>Le remplacer fera perdre cette modification.</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Enregistrer sous…</translation>
    </message>
    <message>
        <source>the file is open in another tab</source>
        <translation>le fichier est ouvert dans un autre onglet</translation>
    </message>
    <message>
        <source>close it first</source>
        <translation>fermez-le d’abord</translation>
    </message>
    <message>
        <source>Saving %1</source>
        <translation>Enregistrement de %1</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 enregistré</translation>
    </message>
    <message>
        <source>Save as %1</source>
        <translation>Enregistrer sous %1</translation>
    </message>
    <message>
        <source>Not saved. %1</source>
        <translation>Enregistrement non effectué. %1</translation>
    </message>
    <message>
        <source>All that Tilewright opens</source>
        <translation>Tous les fichiers pris en charge</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>Check a Folder</source>
        <translation>Vérifier un dossier</translation>
    </message>
    <message>
        <source>Checking %1</source>
        <translation>Vérification de %1</translation>
    </message>
    <message>
        <source>No problems found in %1</source>
        <translation>Aucun problème détecté dans %1</translation>
    </message>
    <message>
        <source>Checked %1</source>
        <translation>%1 vérifié</translation>
    </message>
    <message>
        <source>Clear the List</source>
        <translation>Vider la liste</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Ouvrir…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Fic&amp;hiers récents</translation>
    </message>
    <message>
        <source>Open Exam&amp;ple</source>
        <translation>Ou&amp;vrir un exemple</translation>
    </message>
    <message>
        <source>Chec&amp;k a Folder…</source>
        <translation>Vér&amp;ifier un dossier…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Annuler</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rétablir</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>&amp;Annuler&#xa0;: %1</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>&amp;Rétablir&#xa0;: %1</translation>
    </message>
    <message>
        <source>Pr&amp;eferences…</source>
        <translation>&amp;Préférences…</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts…</source>
        <translation>Raccourc&amp;is clavier…</translation>
    </message>
    <message>
        <source>Find a &amp;Command…</source>
        <translation>Rechercher une &amp;commande…</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Manuel</translation>
    </message>
    <message>
        <source>&amp;Keys and Mouse</source>
        <translation>&amp;Clavier et souris</translation>
    </message>
    <message>
        <source>&amp;About Tilewright</source>
        <translation>À propos de &amp;Tilewright</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>E&amp;xporter</translation>
    </message>
    <message>
        <source>E&amp;xport As…</source>
        <translation>Expo&amp;rter sous…</translation>
    </message>
    <message>
        <source>Export To</source>
        <translation>Exporter &amp;au format</translation>
    </message>
    <message>
        <source>Export on C&amp;hange</source>
        <translation>Exporter à chaque &amp;modification</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Enregistrer</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Enregistrer &amp;sous…</translation>
    </message>
    <message>
        <source>Sa&amp;ve All</source>
        <translation>Tout enre&amp;gistrer</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Fermer</translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation>&amp;Panneaux</translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation>Réinitialiser la &amp;disposition</translation>
    </message>
    <message>
        <source>Ne&amp;xt Tab</source>
        <translation>&amp;Onglet suivant</translation>
    </message>
    <message>
        <source>Previous Ta&amp;b</source>
        <translation>O&amp;nglet précédent</translation>
    </message>
    <message>
        <source>The commands of a level, board, tile or script are listed while one is open.</source>
        <translation>Les commandes d’un niveau, d’un plateau, d’une tuile ou d’un script sont listées lorsqu’un tel document est ouvert.</translation>
    </message>
    <message>
        <source>Search commands and keys</source>
        <translation>Rechercher une commande ou une touche</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Commande</translation>
    </message>
    <message>
        <source>Shortcut</source>
        <translation>Raccourci</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Réinitialiser</translation>
    </message>
    <message>
        <source>Reset All</source>
        <translation>Tout réinitialiser</translation>
    </message>
    <message>
        <source>That shortcut was taken from %1.</source>
        <translation>Ce raccourci a été retiré de «&#xa0;%1&#xa0;».</translation>
    </message>
    <message numerus="yes">
        <source>%n problem(s)</source>
        <translation>
            <numerusform>%n problème</numerusform>
            <numerusform>%n problèmes</numerusform>
        </translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Récents</translation>
    </message>
    <message>
        <source>Files that you open are listed here. You can also drop one on this window.</source>
        <translation>Les fichiers que vous ouvrez s’affichent ici. Vous pouvez aussi en déposer un sur cette fenêtre.</translation>
    </message>
    <message>
        <source>Opens a copy, which is kept in your documents folder</source>
        <translation>Ouvre une copie, conservée dans votre dossier de documents</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Exemples</translation>
    </message>
    <message>
        <source>Copying the example</source>
        <translation>Copie de l’exemple</translation>
    </message>
    <message>
        <source>The clipboard holds no elements</source>
        <translation>Le presse-papiers ne contient aucun élément</translation>
    </message>
    <message>
        <source>&amp;Flip</source>
        <translation>&amp;Retourner</translation>
    </message>
    <message>
        <source>&amp;Next Variation</source>
        <translation>&amp;Variante suivante</translation>
    </message>
    <message>
        <source>&amp;Random Variation</source>
        <translation>Variante &amp;aléatoire</translation>
    </message>
    <message>
        <source>N&amp;udge</source>
        <translation>&amp;Décaler</translation>
    </message>
    <message>
        <source>Nudge</source>
        <translation>Décaler</translation>
    </message>
    <message>
        <source>Nudge Left</source>
        <translation>Décaler à gauche</translation>
    </message>
    <message>
        <source>Nudge Right</source>
        <translation>Décaler à droite</translation>
    </message>
    <message>
        <source>Nudge Up</source>
        <translation>Décaler vers le haut</translation>
    </message>
    <message>
        <source>Nudge Down</source>
        <translation>Décaler vers le bas</translation>
    </message>
    <message>
        <source>Nudge Left by 10</source>
        <translation>Décaler de 10 à gauche</translation>
    </message>
    <message>
        <source>Nudge Right by 10</source>
        <translation>Décaler de 10 à droite</translation>
    </message>
    <message>
        <source>Nudge Up by 10</source>
        <translation>Décaler de 10 vers le haut</translation>
    </message>
    <message>
        <source>Nudge Down by 10</source>
        <translation>Décaler de 10 vers le bas</translation>
    </message>
    <message>
        <source>&amp;Ground Order</source>
        <translation>&amp;Ordre au sol</translation>
    </message>
    <message>
        <source>Bring to Front</source>
        <translation>Mettre au premier plan</translation>
    </message>
    <message>
        <source>Bring Forward</source>
        <translation>Avancer</translation>
    </message>
    <message>
        <source>Send Backward</source>
        <translation>Reculer</translation>
    </message>
    <message>
        <source>Send to Back</source>
        <translation>Mettre à l’arrière-plan</translation>
    </message>
    <message>
        <source>Move to the Ground Layer</source>
        <translation>Déplacer vers le calque Sol</translation>
    </message>
    <message>
        <source>Move to the Main Layer</source>
        <translation>Déplacer vers le calque Principal</translation>
    </message>
    <message>
        <source>Move to the Air Layer</source>
        <translation>Déplacer vers le calque Air</translation>
    </message>
    <message>
        <source>Hide the Ground Layer</source>
        <translation>Masquer le calque Sol</translation>
    </message>
    <message>
        <source>Hide the Main Layer</source>
        <translation>Masquer le calque Principal</translation>
    </message>
    <message>
        <source>Hide the Air Layer</source>
        <translation>Masquer le calque Air</translation>
    </message>
    <message>
        <source>Lock the Ground Layer</source>
        <translation>Verrouiller le calque Sol</translation>
    </message>
    <message>
        <source>Lock the Main Layer</source>
        <translation>Verrouiller le calque Principal</translation>
    </message>
    <message>
        <source>Lock the Air Layer</source>
        <translation>Verrouiller le calque Air</translation>
    </message>
    <message>
        <source>&amp;Layer</source>
        <translation>&amp;Calque</translation>
    </message>
    <message>
        <source>Change Layer</source>
        <translation>Changer de calque</translation>
    </message>
    <message>
        <source>&amp;Layers</source>
        <translation>Cal&amp;ques</translation>
    </message>
    <message>
        <source>Hide or show the layer while editing</source>
        <translation>Masquer ou afficher le calque pendant l’édition</translation>
    </message>
    <message>
        <source>Lock or unlock the layer</source>
        <translation>Verrouiller ou déverrouiller le calque</translation>
    </message>
    <message>
        <source>Click: select · Drag: move · Shift: add · Alt: reach under · Right button: menu</source>
        <translation>Clic&#xa0;: sélectionner · Glisser&#xa0;: déplacer · Maj&#xa0;: ajouter · Alt&#xa0;: atteindre le dessous · Bouton droit&#xa0;: menu</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Déplacer</translation>
    </message>
    <message>
        <source>Packs and groups</source>
        <translation>Packs et groupes</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Rechercher</translation>
    </message>
    <message>
        <source>(no group)</source>
        <translation>(aucun groupe)</translation>
    </message>
    <message>
        <source>This tile has no User Data Folder. Choose one in the Tile menu.</source>
        <translation>Cette tuile n’a pas de dossier de données. Choisissez-en un dans le menu Tuile.</translation>
    </message>
    <message>
        <source>No art here yet. Drop PNG files on the canvas to add them.</source>
        <translation>Aucun visuel pour l’instant. Déposez des fichiers PNG sur le canevas pour les ajouter.</translation>
    </message>
    <message>
        <source>Nothing matches the search.</source>
        <translation>Rien ne correspond à la recherche.</translation>
    </message>
    <message>
        <source>Elements</source>
        <translation>Éléments</translation>
    </message>
    <message>
        <source>Grounds</source>
        <translation>Sols</translation>
    </message>
    <message>
        <source>Borders</source>
        <translation>Bordures</translation>
    </message>
    <message>
        <source>Set Ground</source>
        <translation>Définir le sol</translation>
    </message>
    <message>
        <source>Set Border</source>
        <translation>Définir la bordure</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>Ajouter %1</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Rayon</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>Densité</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Graine</translation>
    </message>
    <message>
        <source>Random flip</source>
        <translation>Miroir aléatoire</translation>
    </message>
    <message>
        <source>Drag: scatter the groups chosen in the library · Right button: remove them</source>
        <translation>Glisser&#xa0;: disperser les groupes choisis dans la bibliothèque · Bouton droit&#xa0;: les retirer</translation>
    </message>
    <message>
        <source>Choose one or more groups of elements in the library, then scatter them.</source>
        <translation>Choisissez un ou plusieurs groupes d’éléments dans la bibliothèque, puis dispersez-les.</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>Disperser</translation>
    </message>
    <message>
        <source>Remove Elements</source>
        <translation>Retirer des éléments</translation>
    </message>
    <message>
        <source>Export every tile in %1 as PNG.</source>
        <translation>Exporter toutes les tuiles de %1 en PNG.</translation>
    </message>
    <message numerus="yes">
        <source>Export %n tile(s) as PNG.</source>
        <translation>
            <numerusform>Exporter %n tuile en PNG.</numerusform>
            <numerusform>Exporter %n tuiles en PNG.</numerusform>
        </translation>
    </message>
    <message>
        <source>Leave the border out</source>
        <translation>Omettre la bordure</translation>
    </message>
    <message>
        <source>Put each PNG beside its Tile File</source>
        <translation>Placer chaque PNG à côté de son fichier de tuile</translation>
    </message>
    <message>
        <source>Export to</source>
        <translation>Exporter vers</translation>
    </message>
    <message>
        <source>Export Tiles</source>
        <translation>Exporter des tuiles</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>Adds %1</source>
        <translation>Ajoute %1</translation>
    </message>
    <message>
        <source>Replaces %1</source>
        <translation>Remplace %1</translation>
    </message>
    <message>
        <source>To replace: %1 · To add: %2 · Already the same: %3</source>
        <translation>À remplacer&#xa0;: %1 · À ajouter&#xa0;: %2 · Déjà identiques&#xa0;: %3</translation>
    </message>
    <message>
        <source>Copy to</source>
        <translation>Copier vers</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copier</translation>
    </message>
    <message>
        <source>Save the changes to %1 first?</source>
        <translation>Enregistrer d’abord les modifications de %1&#xa0;?</translation>
    </message>
    <message>
        <source>Otherwise the files are used as they are on disk.</source>
        <translation>Sinon, les fichiers sont utilisés tels qu’ils sont sur le disque.</translation>
    </message>
    <message>
        <source>Go On Without Saving</source>
        <translation>Continuer sans enregistrer</translation>
    </message>
    <message numerus="yes">
        <source>Cancelled after exporting %n tile(s)</source>
        <translation>
            <numerusform>Annulé après l’export de %n tuile</numerusform>
            <numerusform>Annulé après l’export de %n tuiles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Exported %n tile(s)</source>
        <translation>
            <numerusform>%n tuile exportée</numerusform>
            <numerusform>%n tuiles exportées</numerusform>
        </translation>
    </message>
    <message>
        <source>Exporting tiles</source>
        <translation>Export des tuiles</translation>
    </message>
    <message>
        <source>Send to Workbench</source>
        <translation>Envoyer au Workbench</translation>
    </message>
    <message>
        <source>Copy Back to Tiles</source>
        <translation>Recopier dans Tiles</translation>
    </message>
    <message>
        <source>Nothing was copied</source>
        <translation>Rien n’a été copié</translation>
    </message>
    <message numerus="yes">
        <source>Copied %n file(s)</source>
        <translation>
            <numerusform>%n fichier copié</numerusform>
            <numerusform>%n fichiers copiés</numerusform>
        </translation>
    </message>
    <message>
        <source>Folders</source>
        <translation>Dossiers</translation>
    </message>
    <message>
        <source>No tiles here.</source>
        <translation>Aucune tuile ici.</translation>
    </message>
    <message>
        <source>&amp;Export Tiles…</source>
        <translation>Exporter des &amp;tuiles…</translation>
    </message>
    <message>
        <source>Send to &amp;Workbench…</source>
        <translation>Envoyer au &amp;Workbench…</translation>
    </message>
    <message>
        <source>Copy &amp;Back to Tiles…</source>
        <translation>Reco&amp;pier dans Tiles…</translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s) selected</source>
        <translation>
            <numerusform>%n tuile sélectionnée</numerusform>
            <numerusform>%n tuiles sélectionnées</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s) in the folder</source>
        <translation>
            <numerusform>%n tuile dans le dossier</numerusform>
            <numerusform>%n tuiles dans le dossier</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Copy %n picture(s) into the User Data Folder?</source>
        <translation>
            <numerusform>Copier %n image dans le dossier de données&#xa0;?</numerusform>
            <numerusform>Copier %n images dans le dossier de données&#xa0;?</numerusform>
        </translation>
    </message>
    <message>
        <source>Add to</source>
        <translation>Ajouter à</translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>Pack</translation>
    </message>
    <message>
        <source>My Art</source>
        <translation>Mes visuels</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Groupe</translation>
    </message>
    <message>
        <source>Add Art to the Library</source>
        <translation>Ajouter des visuels à la bibliothèque</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message numerus="yes">
        <source>Replace %n picture(s) in the library?</source>
        <translation>
            <numerusform>Remplacer %n image dans la bibliothèque&#xa0;?</numerusform>
            <numerusform>Remplacer %n images dans la bibliothèque&#xa0;?</numerusform>
        </translation>
    </message>
    <message>
        <source>Making variations</source>
        <translation>Création des variantes</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %n variation(s) beside %1</source>
        <translation>
            <numerusform>%n variante écrite à côté de %1</numerusform>
            <numerusform>%n variantes écrites à côté de %1</numerusform>
        </translation>
    </message>
    <message>
        <source>User Data Folder</source>
        <translation>Dossier de données</translation>
    </message>
    <message>
        <source>It holds the art that tiles are made of, and is made if it does not exist.</source>
        <translation>Ce dossier contient les visuels des tuiles, et sera créé s’il n’existe pas.</translation>
    </message>
    <message>
        <source>New Tile</source>
        <translation>Nouvelle tuile</translation>
    </message>
    <message>
        <source>Not every picture was added</source>
        <translation>Certaines images n’ont pas été ajoutées</translation>
    </message>
    <message>
        <source>Use this in place of &quot;%1&quot;:</source>
        <translation>Utiliser ceci à la place de «&#xa0;%1&#xa0;»&#xa0;:</translation>
    </message>
    <message>
        <source>Replace Art</source>
        <translation>Remplacer le visuel</translation>
    </message>
    <message>
        <source>New tiles</source>
        <translation>Nouvelles tuiles</translation>
    </message>
    <message>
        <source>Move by up to</source>
        <translation>Déplacement max.</translation>
    </message>
    <message>
        <source>Make Variations</source>
        <translation>Créer des variantes</translation>
    </message>
    <message>
        <source>Write Tiles</source>
        <translation>Écrire les tuiles</translation>
    </message>
    <message>
        <source>Opening %1</source>
        <translation>Ouverture de %1</translation>
    </message>
    <message>
        <source>Reading the tile&apos;s art</source>
        <translation>Lecture des visuels de la tuile</translation>
    </message>
    <message>
        <source>Tile File</source>
        <translation>Fichier de tuile</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>Image PNG</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>Sol</translation>
    </message>
    <message>
        <source>Main</source>
        <translation>Principal</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Bibliothèque</translation>
    </message>
    <message>
        <source>S&amp;catter</source>
        <translation>&amp;Disperser</translation>
    </message>
    <message>
        <source>Grid step</source>
        <translation>Pas de la grille</translation>
    </message>
    <message>
        <source>Grid: </source>
        <translation>Grille&#xa0;: </translation>
    </message>
    <message>
        <source>Layer for new elements</source>
        <translation>Calque des nouveaux éléments</translation>
    </message>
    <message>
        <source>Automatic takes the layer of the group&apos;s other elements in this tile, or else Main.</source>
        <translation>Automatique reprend le calque des autres éléments du groupe dans cette tuile, sinon Principal.</translation>
    </message>
    <message>
        <source>Place on</source>
        <translation>Placer sur</translation>
    </message>
    <message>
        <source>&amp;Snap to Grid</source>
        <translation>Aligner sur &amp;la grille</translation>
    </message>
    <message>
        <source>Among &amp;Neighbours</source>
        <translation>Parmi ses &amp;voisines</translation>
    </message>
    <message>
        <source>Make &amp;Variations…</source>
        <translation>Cré&amp;er des variantes…</translation>
    </message>
    <message>
        <source>&amp;Open a Script…</source>
        <translation>Ouvrir un &amp;script…</translation>
    </message>
    <message>
        <source>Open a Script</source>
        <translation>Ouvrir un script</translation>
    </message>
    <message>
        <source>&amp;Search the Library</source>
        <translation>Rechercher dans la &amp;bibliothèque</translation>
    </message>
    <message>
        <source>&amp;Add Art to the Library…</source>
        <translation>A&amp;jouter des visuels à la bibliothèque…</translation>
    </message>
    <message>
        <source>Use User &amp;Data Folder…</source>
        <translation>&amp;Utiliser un dossier de données…</translation>
    </message>
    <message>
        <source>Replace by…</source>
        <translation>Remplacer par…</translation>
    </message>
    <message>
        <source>Use User Data Folder…</source>
        <translation>Utiliser un dossier de données…</translation>
    </message>
    <message>
        <source>Choose or Make the New User Data Folder</source>
        <translation>Choisir ou créer le nouveau dossier de données</translation>
    </message>
    <message>
        <source>Export a Folder of Tiles</source>
        <translation>Exporter un dossier de tuiles</translation>
    </message>
    <message>
        <source>&amp;Tile</source>
        <translation>&amp;Tuile</translation>
    </message>
    <message>
        <source>Tile Files</source>
        <translation>Fichiers de tuile</translation>
    </message>
    <message>
        <source>New &amp;Tile…</source>
        <translation>Nouvelle &amp;tuile…</translation>
    </message>
    <message>
        <source>New &amp;User Data Folder…</source>
        <translation>Nouveau &amp;dossier de données…</translation>
    </message>
    <message>
        <source>Export a Folder of Tiles…</source>
        <translation>Exporter un dossier de tuiles…</translation>
    </message>
    <message>
        <source>Resize Canvas</source>
        <translation>Redimensionner le canevas</translation>
    </message>
    <message>
        <source>Set Version</source>
        <translation>Définir la version</translation>
    </message>
    <message>
        <source>Element offset</source>
        <translation>Décalage</translation>
    </message>
    <message>
        <source>Offset Elements</source>
        <translation>Décaler les éléments</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Version</translation>
    </message>
    <message>
        <source>Ground art</source>
        <translation>Visuel</translation>
    </message>
    <message>
        <source>Ground at</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Move Ground</source>
        <translation>Déplacer le sol</translation>
    </message>
    <message>
        <source>Draw ground</source>
        <translation>Dessiner le sol</translation>
    </message>
    <message>
        <source>Show or Hide Ground</source>
        <translation>Afficher ou masquer le sol</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>Masque</translation>
    </message>
    <message>
        <source>Switch Mask</source>
        <translation>Activer ou désactiver le masque</translation>
    </message>
    <message>
        <source>Cuts the elements off at the ground&apos;s edge</source>
        <translation>Coupe les éléments au bord du sol</translation>
    </message>
    <message>
        <source>Border</source>
        <translation>Bordure</translation>
    </message>
    <message>
        <source>Border art</source>
        <translation>Visuel</translation>
    </message>
    <message>
        <source>Border at</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Move Border</source>
        <translation>Déplacer la bordure</translation>
    </message>
    <message>
        <source>Change Art</source>
        <translation>Changer de visuel</translation>
    </message>
    <message>
        <source>Element</source>
        <translation>Élément</translation>
    </message>
    <message numerus="yes">
        <source>%n element(s)</source>
        <translation>
            <numerusform>%n élément</numerusform>
            <numerusform>%n éléments</numerusform>
        </translation>
    </message>
    <message>
        <source>Various</source>
        <translation>Divers</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Calque</translation>
    </message>
    <message>
        <source>Of the picture&apos;s bottom centre</source>
        <translation>Celle du milieu du bas de l’image</translation>
    </message>
    <message>
        <source>Flipped</source>
        <translation>Retourné</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Retourner</translation>
    </message>
    <message>
        <source>Sort</source>
        <translation>Ordre</translation>
    </message>
    <message>
        <source>Change Ground Order</source>
        <translation>Modifier l’ordre au sol</translation>
    </message>
    <message>
        <source>On the ground layer, higher numbers are drawn in front</source>
        <translation>Sur le calque Sol, les nombres les plus grands sont dessinés devant</translation>
    </message>
    <message>
        <source>Foot height</source>
        <translation>Hauteur du pied</translation>
    </message>
    <message>
        <source>The bottom-offset in the group&apos;s meta.txt. Depth is measured at the foot.</source>
        <translation>Le bottom-offset du fichier meta.txt du groupe. La profondeur se mesure au pied.</translation>
    </message>
    <message>
        <source>Show the Tile&apos;s Properties</source>
        <translation>Propriétés de la tuile</translation>
    </message>
    <message>
        <source>Grid size</source>
        <translation>Pas de la grille</translation>
    </message>
    <message>
        <source>Left, top, width, height</source>
        <translation>Gauche, haut, largeur, hauteur</translation>
    </message>
    <message>
        <source>This image looks like the point map of a board.</source>
        <translation>Cette image ressemble à la carte de points d’un plateau.</translation>
    </message>
    <message>
        <source>Open documents</source>
        <translation>Documents ouverts</translation>
    </message>
    <message>
        <source>a picture of a level is written as PNG: end the target in .png</source>
        <translation>l’image d’un niveau s’écrit en PNG&#xa0;: terminez la cible par .png</translation>
    </message>
    <message>
        <source>the field &quot;%1&quot; has no effect</source>
        <translation>le champ &quot;%1&quot; est sans effet</translation>
    </message>
    <message>
        <source>the objects around (%1, %2) will merge differently when the image is converted</source>
        <translation>les objets autour de (%1, %2) fusionneront autrement à la conversion de l’image</translation>
    </message>
    <message>
        <source>a resized or borderless picture may not take the place of the tile&apos;s own PNG</source>
        <translation>une image redimensionnée ou sans bordure ne peut pas remplacer le PNG de la tuile</translation>
    </message>
    <message>
        <source>Cells that are left will have a colour without an entry.</source>
        <translation>Les cellules laissées auront une couleur sans entrée.</translation>
    </message>
    <message>
        <source>%1 was edited or closed since, so its cells stay as they are. Check it for unknown colours.</source>
        <translation>%1 a été modifié ou fermé entre-temps&#xa0;; ses cellules restent donc inchangées. Vérifiez qu’il n’a pas de couleurs inconnues.</translation>
    </message>
    <message>
        <source>Air</source>
        <comment>an empty cell</comment>
        <translation>Air</translation>
    </message>
    <message>
        <source>This level still uses %1, which the command line finds only with -c.</source>
        <translation>Ce niveau utilise toujours %1, que la ligne de commande ne trouve qu’avec -c.</translation>
    </message>
    <message>
        <source>Use This Folder&apos;s Legend</source>
        <translation>Utiliser la légende de ce dossier</translation>
    </message>
    <message>
        <source>Copy the Legend Here</source>
        <translation>Copier la légende ici</translation>
    </message>
    <message>
        <source>Export a Folder of Levels</source>
        <translation>Exporter un dossier de niveaux</translation>
    </message>
    <message>
        <source>Export a Folder of Levels…</source>
        <translation>Exporter un dossier de niveaux…</translation>
    </message>
    <message>
        <source>Painting stays inside the selection. Esc deselects.</source>
        <translation>La peinture reste dans la sélection. Échap désélectionne.</translation>
    </message>
    <message>
        <source>Start the new folder with the example art</source>
        <translation>Inclure les visuels d’exemple dans le nouveau dossier</translation>
    </message>
    <message>
        <source>correct &quot;point_map&quot; in %1</source>
        <translation>corrigez &quot;point_map&quot; dans %1</translation>
    </message>
    <message>
        <source>no marker has %1 pixels or more</source>
        <translation>aucun marqueur n’atteint %1 pixels</translation>
    </message>
    <message>
        <source>lower the smallest area</source>
        <translation>réduisez l’aire minimale</translation>
    </message>
    <message>
        <source>Get started</source>
        <translation>Pour commencer</translation>
    </message>
    <message>
        <source>Finding the cells</source>
        <translation>Recherche des cellules</translation>
    </message>
    <message>
        <source>Tilewright Tiles</source>
        <translation>Tuiles Tilewright</translation>
    </message>
    <message>
        <source>Exported Tiles</source>
        <translation>Tuiles exportées</translation>
    </message>
    <message>
        <source>No command matches.</source>
        <translation>Aucune commande ne correspond.</translation>
    </message>
    <message>
        <source>Export Tiles as an Atlas…</source>
        <translation>Exporter les tuiles en atlas…</translation>
    </message>
    <message>
        <source>Export a Tile Atlas…</source>
        <translation>Exporter un atlas de tuiles…</translation>
    </message>
    <message>
        <source>Export Atlas</source>
        <translation>Exporter l’atlas</translation>
    </message>
    <message>
        <source>Largest sheet</source>
        <translation>Planche maximale</translation>
    </message>
    <message>
        <source>Tiles that do not fit go on further sheets. Each sheet gets a JSON file.</source>
        <translation>Les tuiles en trop vont sur d’autres planches. Chaque planche reçoit un fichier JSON.</translation>
    </message>
    <message>
        <source>%1 was not exported</source>
        <translation>%1 n’a pas été exporté</translation>
    </message>
    <message>
        <source>the library has no art for &quot;%1&quot;</source>
        <translation>la bibliothèque n’a aucun visuel pour «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>no save_tile or build_tile follows, so this change is not kept</source>
        <translation>aucun save_tile ni build_tile ne suit, cette modification n’est donc pas conservée</translation>
    </message>
    <message>
        <source>Edit as Text</source>
        <translation>Modifier en texte</translation>
    </message>
    <message>
        <source>The edge moved by one line of hexes, so that shapes stay whole</source>
        <translation>Le bord a été décalé d’une rangée d’hexagones pour préserver les formes</translation>
    </message>
    <message>
        <source>The pasted cells overhang the level. Move them, or undo and resize it.</source>
        <translation>Les cellules collées dépassent du niveau. Déplacez-les, ou annulez et agrandissez-le.</translation>
    </message>
</context>
</TS>
