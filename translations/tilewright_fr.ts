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
        <source>The same, as img2level takes it</source>
        <translation>Idem, à la manière d’img2level</translation>
    </message>
    <message>
        <source>The legend (default: legend.json beside the image, or config.php)</source>
        <translation>La légende (par défaut&#xa0;: legend.json à côté de l’image, ou config.php)</translation>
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
        <source>save it as UTF-8</source>
        <translation>enregistrez-le en UTF-8</translation>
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
        <source>&quot;frame&quot; must be [x, y, width, height] in whole pixels</source>
        <translation>&quot;frame&quot; doit être [x, y, largeur, hauteur] en pixels entiers</translation>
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
        <translation>Nouveau script</translation>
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
    <message>
        <source>there is no such file or folder</source>
        <translation>ce fichier ou dossier n’existe pas</translation>
    </message>
    <message>
        <source>there is no tilewright.json in this folder or above it</source>
        <translation>il n’y a pas de tilewright.json dans ce dossier ni au-dessus</translation>
    </message>
    <message>
        <source>make one with &quot;tilewright-cli init&quot;</source>
        <translation>créez-en un avec &quot;tilewright-cli init&quot;</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %n file(s).</source>
        <translation>
            <numerusform>%n fichier écrit.</numerusform>
            <numerusform>%n fichiers écrits.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Removed %n file(s).</source>
        <translation>
            <numerusform>%n fichier supprimé.</numerusform>
            <numerusform>%n fichiers supprimés.</numerusform>
        </translation>
    </message>
    <message>
        <source>the problem is mended</source>
        <translation>le problème est corrigé</translation>
    </message>
    <message>
        <source>Everything is up to date.</source>
        <translation>Tout est à jour.</translation>
    </message>
    <message>
        <source>Make everything that a project asks for</source>
        <translation>Générer tout ce que demande un projet</translation>
    </message>
    <message>
        <source>The project (default: that of the working folder, or above it)</source>
        <translation>Le projet (par défaut&#xa0;: celui du dossier de travail ou d’un dossier parent)</translation>
    </message>
    <message>
        <source>Write nothing, and fail if an output is missing or out of date</source>
        <translation>Ne rien écrire, et échouer si une sortie est absente ou périmée</translation>
    </message>
    <message>
        <source>Make everything again, whatever the cache says</source>
        <translation>Tout régénérer, sans tenir compte du cache</translation>
    </message>
    <message>
        <source>%1 (default: by the target&apos;s extension, else json)</source>
        <translation>%1 (par défaut&#xa0;: selon l’extension de la cible, sinon json)</translation>
    </message>
    <message>
        <source>%1 changes nothing in the %2 format</source>
        <translation>%1 ne change rien au format %2</translation>
    </message>
    <message>
        <source>say what to find</source>
        <translation>indiquez quoi chercher</translation>
    </message>
    <message>
        <source>no level, board or tile uses &quot;%1&quot;</source>
        <translation>aucun niveau, aucun plateau ni aucune tuile n’utilise «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>List the levels, boards and tiles of a project that use something</source>
        <translation>Lister les niveaux, plateaux et tuiles d’un projet qui utilisent quelque chose</translation>
    </message>
    <message>
        <source>An entry&apos;s name or key, an object type, or the path of a sprite</source>
        <translation>Le nom ou la clé d’une entrée, un type d’objet ou le chemin d’un sprite</translation>
    </message>
    <message>
        <source>--config is only for level JSON</source>
        <translation>--config ne sert que pour un niveau JSON</translation>
    </message>
    <message>
        <source>--config is required for level JSON</source>
        <translation>--config est requis pour un niveau JSON</translation>
    </message>
    <message>
        <source>Make a project of a Tiled, LDtk, Aseprite or OpenRaster file, or an image of level JSON</source>
        <translation>Créer un projet à partir d’un fichier Tiled, LDtk, Aseprite ou OpenRaster, ou une image à partir d’un niveau JSON</translation>
    </message>
    <message>
        <source>The map, world, project or level JSON to read</source>
        <translation>La carte, le monde, le projet ou le niveau JSON à lire</translation>
    </message>
    <message>
        <source>For level JSON, the legend that gives the colours</source>
        <translation>Pour un niveau JSON, la légende qui donne les couleurs</translation>
    </message>
    <message>
        <source>The folder of the new project; for level JSON, the image</source>
        <translation>Le dossier du nouveau projet&#xa0;; pour un niveau JSON, l’image</translation>
    </message>
    <message>
        <source>Write into a folder that is not empty, or replace the image</source>
        <translation>Écrire dans un dossier non vide, ou remplacer l’image</translation>
    </message>
    <message>
        <source>Wrote %1, with %2, %3 and %4. &quot;tilewright-cli build&quot; exports to export/.</source>
        <translation>%1 écrit, avec %2, %3 et %4. &quot;tilewright-cli build&quot; exporte vers export/.</translation>
    </message>
    <message numerus="yes">
        <source>%n level(s)</source>
        <translation>
            <numerusform>%n niveau</numerusform>
            <numerusform>%n niveaux</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n board(s)</source>
        <translation>
            <numerusform>%n plateau</numerusform>
            <numerusform>%n plateaux</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s)</source>
        <translation>
            <numerusform>%n tuile</numerusform>
            <numerusform>%n tuiles</numerusform>
        </translation>
    </message>
    <message>
        <source>Make a folder a project</source>
        <translation>Faire d’un dossier un projet</translation>
    </message>
    <message>
        <source>The folder to look through (default: the working folder)</source>
        <translation>Le dossier à parcourir (par défaut&#xa0;: le dossier de travail)</translation>
    </message>
    <message>
        <source>Learn rules from tiles that were laid by hand</source>
        <translation>Apprendre des règles à partir de tuiles posées à la main</translation>
    </message>
    <message>
        <source>The level files that are the examples</source>
        <translation>Les fichiers de niveau qui servent d’exemples</translation>
    </message>
    <message>
        <source>The layer of plain values</source>
        <translation>Le calque des valeurs brutes</translation>
    </message>
    <message>
        <source>The layer of tiles over it</source>
        <translation>Le calque de tuiles qui le recouvre</translation>
    </message>
    <message>
        <source>The rule file to write</source>
        <translation>Le fichier de règles à écrire</translation>
    </message>
    <message>
        <source>Convert a colour-coded image or a level file</source>
        <translation>Convertir une image à code couleur ou un fichier de niveau</translation>
    </message>
    <message>
        <source>The level to convert (default: img.png)</source>
        <translation>Le niveau à convertir (par défaut&#xa0;: img.png)</translation>
    </message>
    <message>
        <source>Convert every level in a folder</source>
        <translation>Convertir tous les niveaux d’un dossier</translation>
    </message>
    <message>
        <source>Merge two people&apos;s changes to a level image, as a driver for git</source>
        <translation>Fusionner les modifications de deux personnes sur une image de niveau, comme pilote pour git</translation>
    </message>
    <message>
        <source>The image that both started from</source>
        <translation>L’image de départ commune</translation>
    </message>
    <message>
        <source>Our version, which the result replaces</source>
        <translation>Notre version, que le résultat remplace</translation>
    </message>
    <message>
        <source>Their version</source>
        <translation>Leur version</translation>
    </message>
    <message>
        <source>Find out whether a level can be finished</source>
        <translation>Déterminer si un niveau peut être terminé</translation>
    </message>
    <message>
        <source>An image or a level file</source>
        <translation>Une image ou un fichier de niveau</translation>
    </message>
    <message>
        <source>The legend, in place of the level&apos;s own</source>
        <translation>La légende, à la place de celle du niveau</translation>
    </message>
    <message>
        <source>A .json or .png file (default: JSON on standard output)</source>
        <translation>Un fichier .json ou .png (par défaut&#xa0;: JSON sur la sortie standard)</translation>
    </message>
    <message>
        <source>Would change %1</source>
        <translation>Modifierait %1</translation>
    </message>
    <message>
        <source>Changed %1</source>
        <translation>%1 modifié</translation>
    </message>
    <message>
        <source>Change an entry&apos;s colour in its legend and in every level</source>
        <translation>Changer la couleur d’une entrée dans sa légende et dans tous les niveaux</translation>
    </message>
    <message>
        <source>The entry&apos;s colour or name</source>
        <translation>La couleur ou le nom de l’entrée</translation>
    </message>
    <message>
        <source>Its new colour, as rrggbb or rrggbbaa</source>
        <translation>Sa nouvelle couleur, en rrggbb ou rrggbbaa</translation>
    </message>
    <message>
        <source>Only list the files that would change</source>
        <translation>Lister seulement les fichiers qui changeraient</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a colour such as ff8800</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une couleur comme ff8800</translation>
    </message>
    <message>
        <source>name it with --data</source>
        <translation>indiquez-le avec --data</translation>
    </message>
    <message>
        <source>would move %1 to %2</source>
        <translation>déplacerait %1 vers %2</translation>
    </message>
    <message>
        <source>moved %1 to %2</source>
        <translation>%1 déplacé vers %2</translation>
    </message>
    <message>
        <source>still named in %1</source>
        <translation>encore cité dans %1</translation>
    </message>
    <message>
        <source>Rename or move art, and mend the tiles that use it</source>
        <translation>Renommer ou déplacer un visuel, et corriger les tuiles qui l’utilisent</translation>
    </message>
    <message>
        <source>A picture or a group&apos;s folder, as a path in the User Data Folder</source>
        <translation>Une image ou le dossier d’un groupe, sous forme de chemin dans le dossier de données</translation>
    </message>
    <message>
        <source>Its new path</source>
        <translation>Son nouveau chemin</translation>
    </message>
    <message>
        <source>The User Data Folder (default: the nearest one above OLD)</source>
        <translation>Le dossier de données (par défaut&#xa0;: le plus proche au-dessus de OLD)</translation>
    </message>
    <message>
        <source>Usage: tilewright [FILE|FOLDER...]
Opens projects, levels, boards, Tile Files and scripts in the editor.

Example:
  tilewright cave.png
</source>
        <translation>Utilisation&#xa0;: tilewright [FILE|FOLDER...]
Ouvre des projets, niveaux, plateaux, fichiers de tuile et scripts dans l’éditeur.

Exemple&#xa0;:
  tilewright cave.png
</translation>
    </message>
    <message>
        <source>the order of &quot;%1&quot; lists %2 pieces, and its layout of %3 has %4</source>
        <translation>l’ordre de «&#xa0;%1&#xa0;» liste %2 pièces, alors que sa disposition de %3 en a %4</translation>
    </message>
    <message>
        <source>list a piece of the sheet for each one of the layout</source>
        <translation>indiquez une pièce de la planche pour chaque pièce de la disposition</translation>
    </message>
    <message>
        <source>the sheets of &quot;%1&quot; differ in size: %2 is not like the first</source>
        <translation>les planches de «&#xa0;%1&#xa0;» n’ont pas la même taille&#xa0;: %2 diffère de la première</translation>
    </message>
    <message>
        <source>the sheet of &quot;%1&quot; has no size</source>
        <translation>la planche de «&#xa0;%1&#xa0;» n’a pas de taille</translation>
    </message>
    <message>
        <source>give it the &quot;size&quot; of one piece, as [width, height]</source>
        <translation>donnez-lui la taille &quot;size&quot; d’une pièce, sous la forme [largeur, hauteur]</translation>
    </message>
    <message>
        <source>for another layout, give the sheet&apos;s &quot;size&quot; and an &quot;order&quot;</source>
        <translation>pour une autre disposition, donnez à la planche &quot;size&quot; et &quot;order&quot;</translation>
    </message>
    <message>
        <source>the sheet of &quot;%1&quot; has more pieces than the limit of %2</source>
        <translation>la planche de «&#xa0;%1&#xa0;» dépasse la limite de %2 pièces</translation>
    </message>
    <message>
        <source>the sheet %1 is %2 pixels, which does not divide into pieces of %3</source>
        <translation>la planche %1 mesure %2 pixels, ce qui ne se divise pas en pièces de %3</translation>
    </message>
    <message>
        <source>check its size, margin and spacing, or leave the rest out with a &quot;frame&quot;</source>
        <translation>vérifiez sa taille, sa marge et son espacement, ou excluez le reste avec &quot;frame&quot;</translation>
    </message>
    <message>
        <source>piece %1 is past the end of the sheet of &quot;%2&quot;, and draws nothing</source>
        <translation>la pièce %1 est au-delà de la fin de la planche de «&#xa0;%2&#xa0;» et ne dessine rien</translation>
    </message>
    <message>
        <source>its pieces are numbered from 0 to %1</source>
        <translation>ses pièces sont numérotées de 0 à %1</translation>
    </message>
    <message>
        <source>the pieces of %1 come out %2 pixels, another shape than the cell&apos;s %3, since a layout of %4 is expected</source>
        <translation>les pièces de %1 font %2 pixels, une autre forme que la cellule de %3, car une disposition de %4 est attendue</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is to be drawn over %2, which has no entry</source>
        <translation>«&#xa0;%1&#xa0;» doit être dessiné sur %2, qui n’a pas d’entrée</translation>
    </message>
    <message>
        <source>give &quot;under&quot; the key of an entry</source>
        <translation>donnez à &quot;under&quot; la clé d’une entrée</translation>
    </message>
    <message>
        <source>%1, at (%2, %3) of the layer &quot;%4&quot;</source>
        <translation>%1, en (%2, %3) du calque «&#xa0;%4&#xa0;»</translation>
    </message>
    <message>
        <source>text such as &quot;%1&quot; gets a leading &apos;, so that a spreadsheet does not take it for a formula</source>
        <translation>un texte comme «&#xa0;%1&#xa0;» est précédé d’un &apos;, pour qu’un tableur ne le prenne pas pour une formule</translation>
    </message>
    <message>
        <source>use --verbatim to leave it</source>
        <translation>utilisez --verbatim pour le laisser tel quel</translation>
    </message>
    <message>
        <source>it is read-only</source>
        <translation>il est en lecture seule</translation>
    </message>
    <message>
        <source>this line is neither UTF-8 nor UTF-16 with a byte order mark</source>
        <translation>cette ligne n’est ni en UTF-8 ni en UTF-16 avec marque d’ordre des octets</translation>
    </message>
    <message>
        <source>this line is not UTF-8, so the whole file is read as Windows-1252</source>
        <translation>cette ligne n’est pas en UTF-8&#xa0;; tout le fichier est donc lu en Windows-1252</translation>
    </message>
    <message>
        <source>if letters come out wrong, retype this line and save the file as UTF-8</source>
        <translation>si des lettres sont incorrectes, retapez cette ligne et enregistrez le fichier en UTF-8</translation>
    </message>
    <message>
        <source>the file is past the limit of %1 MiB for text</source>
        <translation>le fichier dépasse la limite de %1 Mio pour du texte</translation>
    </message>
    <message>
        <source>the file unpacks to more than the limit of %1 MiB</source>
        <translation>le fichier décompressé dépasse la limite de %1 Mio</translation>
    </message>
    <message>
        <source>the id %1 is used twice</source>
        <translation>l’id %1 est utilisé deux fois</translation>
    </message>
    <message>
        <source>expected either &quot;at&quot;, &quot;region&quot;, or &quot;add&quot; with &quot;color&quot; and perhaps &quot;size&quot; and &quot;id&quot;</source>
        <translation>&quot;at&quot;, &quot;region&quot;, ou &quot;add&quot; avec &quot;color&quot; et éventuellement &quot;size&quot; et &quot;id&quot; attendu</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be the name of a field</source>
        <translation>«&#xa0;%1&#xa0;» ne peut pas être le nom d’un champ</translation>
    </message>
    <message>
        <source>expected named values, in braces</source>
        <translation>valeurs nommées attendues, entre accolades</translation>
    </message>
    <message>
        <source>expected from, to, a text as kind, and true or false as one_way and removed</source>
        <translation>from, to, un texte pour kind, et true ou false pour one_way et removed attendus</translation>
    </message>
    <message>
        <source>expected two different ids as &quot;from&quot; and &quot;to&quot;</source>
        <translation>deux id différents attendus pour &quot;from&quot; et &quot;to&quot;</translation>
    </message>
    <message>
        <source>expected [x, y], [x, y, id] or [colour, id]</source>
        <translation>[x, y], [x, y, id] ou [couleur, id] attendu</translation>
    </message>
    <message>
        <source>no line joins the square at %1 to those before it</source>
        <translation>aucune ligne ne relie la case en %1 aux précédentes</translation>
    </message>
    <message>
        <source>close the gap in the track, or take the square off the path</source>
        <translation>comblez le trou du tracé, ou retirez la case du chemin</translation>
    </message>
    <message>
        <source>one stretch of the track, from %1, touches %2 squares</source>
        <translation>un tronçon du tracé, à partir de %1, touche %2 cases</translation>
    </message>
    <message>
        <source>draw the markers over the track, with no outline in its colour</source>
        <translation>dessinez les marqueurs par-dessus le tracé, sans contour de sa couleur</translation>
    </message>
    <message>
        <source>a map of regions has no markers to paint</source>
        <translation>une carte de régions n’a pas de marqueurs à peindre</translation>
    </message>
    <message>
        <source>the map is past the limit of 100,000 regions</source>
        <translation>la carte dépasse la limite de 100&#xa0;000 régions</translation>
    </message>
    <message>
        <source>paint each region in one flat colour, or raise the smallest area</source>
        <translation>peignez chaque région d’une couleur unie, ou augmentez l’aire minimale</translation>
    </message>
    <message>
        <source>lossy compression turns each region into many colours</source>
        <translation>la compression avec perte fait de chaque région une multitude de couleurs</translation>
    </message>
    <message>
        <source>save the map as PNG</source>
        <translation>enregistrez la carte en PNG</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is required</source>
        <translation>«&#xa0;%1&#xa0;» est requis</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is %2, but must be %3</source>
        <translation>«&#xa0;%1&#xa0;» vaut %2, mais doit être %3</translation>
    </message>
    <message>
        <source>the link from %1 to %2 names the id %3, which no square has</source>
        <translation>le lien de %1 à %2 cite l’id %3, qu’aucune case ne porte</translation>
    </message>
    <message>
        <source>%1 %2, at %3: %4</source>
        <translation>%1 %2, en %3&#xa0;: %4</translation>
    </message>
    <message>
        <source>the point map has moved, but its old markers fit the new ones in more than one way, so the corrections have not moved with it</source>
        <translation>la carte de points a bougé, mais ses anciens marqueurs correspondent aux nouveaux de plusieurs façons&#xa0;; les corrections n’ont donc pas suivi</translation>
    </message>
    <message>
        <source>check each correction</source>
        <translation>vérifiez chaque correction</translation>
    </message>
    <message>
        <source>the correction of the region %1 has no such region</source>
        <translation>la correction de la région %1 ne correspond à aucune région</translation>
    </message>
    <message>
        <source>the correction at %1 could belong to two markers</source>
        <translation>la correction en %1 pourrait concerner deux marqueurs</translation>
    </message>
    <message>
        <source>only an open route has a fixed end</source>
        <translation>seul un parcours ouvert a une fin fixe</translation>
    </message>
    <message>
        <source>choose that route, or leave the end out</source>
        <translation>choisissez ce parcours, ou omettez la fin</translation>
    </message>
    <message>
        <source>the order names %1, which could be two squares</source>
        <translation>l’ordre cite %1, qui pourrait désigner deux cases</translation>
    </message>
    <message>
        <source>the square at %1 holds %2 large patches of different colours, so markers touch each other or a drawn track, or this is a map</source>
        <translation>la case en %1 contient %2 grandes taches de couleurs différentes&#xa0;: des marqueurs se touchent ou touchent un tracé, ou il s’agit d’une carte</translation>
    </message>
    <message>
        <source>name the track&apos;s colour with --lines, or read a map of countries with --regions</source>
        <translation>indiquez la couleur du tracé avec --lines, ou lisez une carte de pays avec --regions</translation>
    </message>
    <message>
        <source>leave a gap between them; for a drawn track use --lines, and for a map --regions</source>
        <translation>laissez un espace entre eux&#xa0;; pour un tracé, utilisez --lines, et pour une carte --regions</translation>
    </message>
    <message>
        <source>a CSV file holds one layer of cells, which &quot;%1&quot; is not</source>
        <translation>un fichier CSV contient un calque de cellules, ce que «&#xa0;%1&#xa0;» n’est pas</translation>
    </message>
    <message>
        <source>name one layer that has an image</source>
        <translation>indiquez un calque qui a une image</translation>
    </message>
    <message>
        <source>expected &quot;auto&quot; or a whole number from 1 to %1</source>
        <translation>&quot;auto&quot; ou un nombre entier de 1 à %1 attendu</translation>
    </message>
    <message>
        <source>Pixels a cell</source>
        <translation>Pixels par cellule</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Ordre</translation>
    </message>
    <message>
        <source>A square for each pixel</source>
        <translation>Une case par pixel</translation>
    </message>
    <message>
        <source>Smallest marker</source>
        <translation>Plus petit marqueur</translation>
    </message>
    <message>
        <source>Width and height</source>
        <translation>Largeur et hauteur</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Fin</translation>
    </message>
    <message>
        <source>End an open route at the square nearest to this place</source>
        <translation>Terminer un parcours ouvert à la case la plus proche de ce point</translation>
    </message>
    <message>
        <source>No leading zeros</source>
        <translation>Sans zéros initiaux</translation>
    </message>
    <message>
        <source>Ids</source>
        <translation>Id</translation>
    </message>
    <message>
        <source>Give each square an id</source>
        <translation>Donner un id à chaque case</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Lignes</translation>
    </message>
    <message>
        <source>The colour of a drawn track, or of the borders between regions</source>
        <translation>La couleur d’un tracé, ou des frontières entre régions</translation>
    </message>
    <message>
        <source>Regions</source>
        <translation>Régions</translation>
    </message>
    <message>
        <source>Read a map in which each colour is a region</source>
        <translation>Lire une carte où chaque couleur est une région</translation>
    </message>
    <message>
        <source>expected the name of a field</source>
        <translation>nom de champ attendu</translation>
    </message>
    <message>
        <source>Leave text that looks like a formula</source>
        <translation>Laisser le texte qui ressemble à une formule</translation>
    </message>
    <message>
        <source>Put no &apos; before text that a spreadsheet would take for a formula</source>
        <translation>Ne pas mettre de &apos; devant un texte qu’un tableur prendrait pour une formule</translation>
    </message>
    <message>
        <source>Only these layers</source>
        <translation>Seulement ces calques</translation>
    </message>
    <message>
        <source>Keep only these layers, hidden or not</source>
        <translation>Ne garder que ces calques, masqués ou non</translation>
    </message>
    <message>
        <source>For the engine</source>
        <translation>Pour le moteur</translation>
    </message>
    <message>
        <source>Write what this engine&apos;s own reader needs</source>
        <translation>Écrire ce dont le lecteur de ce moteur a besoin</translation>
    </message>
    <message>
        <source>Extrude tiles by</source>
        <translation>Extruder les tuiles de</translation>
    </message>
    <message>
        <source>Repeat each tile&apos;s edge pixels N times around it</source>
        <translation>Répéter N fois les pixels du bord autour de chaque tuile</translation>
    </message>
    <message>
        <source>Share tilesets between levels</source>
        <translation>Partager les jeux de tuiles entre niveaux</translation>
    </message>
    <message>
        <source>With -d, write each tileset once for all the levels</source>
        <translation>Avec -d, écrire chaque jeu de tuiles une seule fois pour tous les niveaux</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>Scale the whole picture</source>
        <translation>Redimensionner toute l’image</translation>
    </message>
    <message>
        <source>Grid lines</source>
        <translation>Lignes de grille</translation>
    </message>
    <message>
        <source>Draw the outline of each cell</source>
        <translation>Dessiner le contour de chaque cellule</translation>
    </message>
    <message>
        <source>Coordinates</source>
        <translation>Coordonnées</translation>
    </message>
    <message>
        <source>Write each cell&apos;s column and row on it</source>
        <translation>Inscrire sur chaque cellule sa colonne et sa ligne</translation>
    </message>
    <message>
        <source>Label objects with</source>
        <translation>Étiqueter les objets avec</translation>
    </message>
    <message>
        <source>Write this field of each object on it</source>
        <translation>Inscrire ce champ sur chaque objet</translation>
    </message>
    <message>
        <source>Cell width in mm</source>
        <translation>Largeur de cellule en mm</translation>
    </message>
    <message>
        <source>How many millimetres wide a cell or a square is printed (default: 25.4, an inch)</source>
        <translation>Largeur imprimée d’une cellule ou d’une case, en millimètres (par défaut&#xa0;: 25.4, un pouce)</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>The size of the pages (default: a4)</source>
        <translation>Le format des pages (par défaut&#xa0;: a4)</translation>
    </message>
    <message>
        <source>expected a factor above 0, such as 0.5</source>
        <translation>facteur supérieur à 0 attendu, comme 0.5</translation>
    </message>
    <message>
        <source>expected a number from %1 to %2</source>
        <translation>nombre de %1 à %2 attendu</translation>
    </message>
    <message>
        <source>expected a list of names</source>
        <translation>liste de noms attendue</translation>
    </message>
    <message>
        <source>PDF for Printing</source>
        <translation>PDF à imprimer</translation>
    </message>
    <message>
        <source>Tiled Lua Map</source>
        <translation>Carte Tiled Lua</translation>
    </message>
    <message>
        <source>Godot 4 Scene</source>
        <translation>Scène Godot 4</translation>
    </message>
    <message>
        <source>Atlas</source>
        <translation>Atlas</translation>
    </message>
    <message>
        <source>Tiled World</source>
        <translation>Monde Tiled</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Étiquettes</translation>
    </message>
    <message>
        <source>Draw numbers, names, the route and the links</source>
        <translation>Dessiner les numéros, les noms, le parcours et les liens</translation>
    </message>
    <message>
        <source>there is no layer &quot;%1&quot; among: %2</source>
        <translation>il n’y a pas de calque «&#xa0;%1&#xa0;» parmi&#xa0;: %2</translation>
    </message>
    <message>
        <source>Godot takes no metadata named &quot;%1&quot;, so such fields are in the dictionary &quot;fields&quot;</source>
        <translation>Godot n’accepte pas de métadonnée nommée «&#xa0;%1&#xa0;»&#xa0;; ces champs sont donc dans le dictionnaire &quot;fields&quot;</translation>
    </message>
    <message>
        <source>the layer &quot;%1&quot; is past Godot&apos;s limit of %2 cells a side</source>
        <translation>le calque «&#xa0;%1&#xa0;» dépasse la limite de Godot de %2 cellules de côté</translation>
    </message>
    <message>
        <source>split the level</source>
        <translation>scindez le niveau</translation>
    </message>
    <message>
        <source>the cell is %1 pixels, and Godot steps hexes by exactly three quarters of a cell, so they drift from their places</source>
        <translation>la cellule mesure %1 pixels, et Godot espace les hexagones d’exactement trois quarts de cellule&#xa0;; ils se décalent donc</translation>
    </message>
    <message>
        <source>set a &quot;cell&quot; whose sides 4 divides, and no &quot;side&quot;</source>
        <translation>définissez &quot;cell&quot; avec des côtés divisibles par 4, sans &quot;side&quot;</translation>
    </message>
    <message>
        <source>the cell is %1 pixels, so Godot puts some cells on half pixels</source>
        <translation>la cellule mesure %1 pixels&#xa0;; Godot place donc certaines cellules sur des demi-pixels</translation>
    </message>
    <message>
        <source>the file %1 was not found</source>
        <translation>le fichier %1 est introuvable</translation>
    </message>
    <message>
        <source>put it there, and import again</source>
        <translation>placez-le là, et importez de nouveau</translation>
    </message>
    <message>
        <source>the level &quot;%1&quot; has more layers than the limit of %2</source>
        <translation>le niveau «&#xa0;%1&#xa0;» dépasse la limite de %2 calques</translation>
    </message>
    <message>
        <source>the level &quot;%1&quot; has more objects than the limit of %2</source>
        <translation>le niveau «&#xa0;%1&#xa0;» dépasse la limite de %2 objets</translation>
    </message>
    <message numerus="yes">
        <source>%n times</source>
        <translation>
            <numerusform>%n fois</numerusform>
            <numerusform>%n fois</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, and %n more</source>
        <translation>
            <numerusform>%1, et %n autre</numerusform>
            <numerusform>%1, et %n autres</numerusform>
        </translation>
    </message>
    <message>
        <source>its legend would be past the limit of %1 MiB for text</source>
        <translation>sa légende dépasserait la limite de %1 Mio pour du texte</translation>
    </message>
    <message>
        <source>this is a file, not a folder</source>
        <translation>c’est un fichier, pas un dossier</translation>
    </message>
    <message>
        <source>this is not a Tiled, LDtk, Aseprite or OpenRaster file</source>
        <translation>ce n’est pas un fichier Tiled, LDtk, Aseprite ou OpenRaster</translation>
    </message>
    <message>
        <source>for level JSON, name its legend with -c</source>
        <translation>pour un niveau JSON, indiquez sa légende avec -c</translation>
    </message>
    <message>
        <source>this folder is not empty</source>
        <translation>ce dossier n’est pas vide</translation>
    </message>
    <message>
        <source>choose another, or use --force to write into it</source>
        <translation>choisissez-en un autre, ou utilisez --force pour y écrire</translation>
    </message>
    <message>
        <source>Tile Files are not copied, so the legend names them where they are</source>
        <translation>les fichiers de tuile ne sont pas copiés&#xa0;; la légende les désigne donc là où ils sont</translation>
    </message>
    <message>
        <source>the legend has only the %1 commonest colours</source>
        <translation>la légende n’a que les %1 couleurs les plus fréquentes</translation>
    </message>
    <message>
        <source>no legend lies beside it, so its colours were numbered from the commonest</source>
        <translation>aucune légende ne l’accompagne&#xa0;; ses couleurs ont donc été numérotées par fréquence</translation>
    </message>
    <message>
        <source>only the first frame is imported</source>
        <translation>seule la première image est importée</translation>
    </message>
    <message>
        <source>art that is not in a tileset image, such as LDtk&apos;s own icons, is left out</source>
        <translation>les visuels absents des images de jeux de tuiles, comme les icônes de LDtk, sont omis</translation>
    </message>
    <message>
        <source>art that one entity has for itself is cropped to its box</source>
        <translation>le visuel propre à une entité est rogné à sa boîte</translation>
    </message>
    <message>
        <source>the art of a very large entity is stretched to its box</source>
        <translation>le visuel d’une très grande entité est étiré à sa boîte</translation>
    </message>
    <message>
        <source>an entity whose name is taken gets no type</source>
        <translation>une entité dont le nom est déjà pris ne reçoit pas de type</translation>
    </message>
    <message>
        <source>a reference to an entity that is gone is left out</source>
        <translation>une référence à une entité disparue est omise</translation>
    </message>
    <message>
        <source>an entity past the limit of coordinates is moved to the level&apos;s corner</source>
        <translation>une entité au-delà de la limite des coordonnées est déplacée dans le coin du niveau</translation>
    </message>
    <message>
        <source>the worlds become one, each below the one before</source>
        <translation>les mondes n’en font plus qu’un, chacun sous le précédent</translation>
    </message>
    <message>
        <source>a level&apos;s place in the world is rounded to whole cells</source>
        <translation>la position d’un niveau dans le monde est arrondie à la cellule</translation>
    </message>
    <message>
        <source>the world has no depths, so a level&apos;s becomes its property &quot;worldDepth&quot;</source>
        <translation>le monde n’a pas de profondeurs&#xa0;; celle d’un niveau devient donc sa propriété &quot;worldDepth&quot;</translation>
    </message>
    <message>
        <source>parallax moves a layer, but does not scale it</source>
        <translation>la parallaxe déplace un calque, mais ne le redimensionne pas</translation>
    </message>
    <message>
        <source>rules also draw under the tiles of another layer</source>
        <translation>les règles dessinent aussi sous les tuiles d’un autre calque</translation>
    </message>
    <message>
        <source>rules do not follow their layer&apos;s tile pivot</source>
        <translation>les règles ne suivent pas le pivot de tuile de leur calque</translation>
    </message>
    <message>
        <source>tiles whose rules or whose tileset image are gone are left out</source>
        <translation>les tuiles dont les règles ou l’image du jeu de tuiles ont disparu sont omises</translation>
    </message>
    <message>
        <source>a layer of values is cropped to the size of the main layer</source>
        <translation>un calque de valeurs est rogné à la taille du calque principal</translation>
    </message>
    <message>
        <source>tiles that lie outside the level, or are not in a tileset image, are left out</source>
        <translation>les tuiles hors du niveau, ou absentes des images de jeux de tuiles, sont omises</translation>
    </message>
    <message>
        <source>a layer of rules without a tileset image or a source is left out</source>
        <translation>un calque de règles sans image de jeu de tuiles ou sans source est omis</translation>
    </message>
    <message numerus="yes">
        <source>the rules of the layer &quot;%1&quot; in &quot;%2&quot; differ from what LDtk saved in %n tile(s)</source>
        <translation>
            <numerusform>les règles du calque «&#xa0;%1&#xa0;» de «&#xa0;%2&#xa0;» diffèrent sur %n tuile de ce que LDtk a enregistré</numerusform>
            <numerusform>les règles du calque «&#xa0;%1&#xa0;» de «&#xa0;%2&#xa0;» diffèrent sur %n tuiles de ce que LDtk a enregistré</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 as saved</source>
        <translation>%1 tel qu’enregistré</translation>
    </message>
    <message>
        <source>the hidden layer &quot;%1&quot; shows the saved ones</source>
        <translation>le calque masqué «&#xa0;%1&#xa0;» montre les tuiles enregistrées</translation>
    </message>
    <message>
        <source>layer &quot;%1&quot; of &quot;%2&quot;</source>
        <translation>calque «&#xa0;%1&#xa0;» de «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>the project&apos;s files together are past the limit of 256 MiB</source>
        <translation>les fichiers du projet dépassent ensemble la limite de 256 Mio</translation>
    </message>
    <message>
        <source>this is one level of an LDtk project</source>
        <translation>ceci est un niveau d’un projet LDtk</translation>
    </message>
    <message>
        <source>import the project&apos;s .ldtk file</source>
        <translation>importez le fichier .ldtk du projet</translation>
    </message>
    <message>
        <source>this LDtk project has no list of layers</source>
        <translation>ce projet LDtk n’a pas de liste de calques</translation>
    </message>
    <message>
        <source>this LDtk project has no levels</source>
        <translation>ce projet LDtk n’a aucun niveau</translation>
    </message>
    <message>
        <source>this level has no list of layers</source>
        <translation>ce niveau n’a pas de liste de calques</translation>
    </message>
    <message>
        <source>the layer &quot;%1&quot; has no definition in the project</source>
        <translation>le calque «&#xa0;%1&#xa0;» n’est pas défini dans le projet</translation>
    </message>
    <message>
        <source>the layer &quot;%1&quot; has more cells than the limit of %2</source>
        <translation>le calque «&#xa0;%1&#xa0;» dépasse la limite de %2 cellules</translation>
    </message>
    <message>
        <source>the layer &quot;%1&quot; should have %2 numbers, one for each cell</source>
        <translation>le calque «&#xa0;%1&#xa0;» devrait avoir %2 nombres, un par cellule</translation>
    </message>
    <message>
        <source>this tileset has more tiles than the limit of %1</source>
        <translation>ce jeu de tuiles dépasse la limite de %1 tuiles</translation>
    </message>
    <message>
        <source>LDtk&apos;s points lie on whole cells, so those of these fields were rounded</source>
        <translation>les points de LDtk sont sur des cellules entières&#xa0;; ceux de ces champs ont donc été arrondis</translation>
    </message>
    <message>
        <source>LDtk&apos;s rules need pieces of the cell&apos;s size, sets that share no value and ids that differ, so these layers became plain tiles</source>
        <translation>les règles de LDtk exigent des pièces de la taille d’une cellule, des ensembles sans valeur commune et des id distincts&#xa0;; ces calques sont donc devenus de simples tuiles</translation>
    </message>
    <message>
        <source>LDtk&apos;s entities are upright boxes, so &quot;rotation&quot; and &quot;points&quot; became fields of these types</source>
        <translation>les entités de LDtk sont des boîtes droites&#xa0;; &quot;rotation&quot; et &quot;points&quot; sont donc devenus des champs de ces types</translation>
    </message>
    <message>
        <source>LDtk has no hex or isometric grids, so it will show the cells as squares, without art</source>
        <translation>LDtk n’a pas de grille hexagonale ou isométrique&#xa0;; il affichera donc des cellules carrées, sans visuels</translation>
    </message>
    <message>
        <source>LDtk&apos;s cells are square, so the art is left out</source>
        <translation>les cellules de LDtk sont carrées&#xa0;; les visuels sont donc omis</translation>
    </message>
    <message>
        <source>LDtk&apos;s layers have no properties, so those of these are left out</source>
        <translation>les calques de LDtk n’ont pas de propriétés&#xa0;; celles de ces calques sont donc omises</translation>
    </message>
    <message>
        <source>LDtk&apos;s names hold only Latin letters, digits and single underscores, so these were changed</source>
        <translation>les noms de LDtk n’admettent que lettres latines, chiffres et tirets bas isolés&#xa0;; ceux-ci ont donc été modifiés</translation>
    </message>
    <message>
        <source>references to objects that are not in the export are left empty, in these fields</source>
        <translation>les références à des objets absents de l’export restent vides dans ces champs</translation>
    </message>
    <message>
        <source>LDtk holds only whole numbers from 0 up, so these values were remapped</source>
        <translation>LDtk n’accepte que des entiers à partir de 0&#xa0;; ces valeurs ont donc été renumérotées</translation>
    </message>
    <message>
        <source>nothing has the field &quot;%1&quot;, so there are no labels</source>
        <translation>rien n’a le champ «&#xa0;%1&#xa0;»&#xa0;; il n’y a donc pas d’étiquettes</translation>
    </message>
    <message>
        <source>%1 by %2 pages, %3 x %4 mm in all</source>
        <translation>%1 pages sur %2, %3 x %4 mm en tout</translation>
    </message>
    <message>
        <source>%1: %2. Print at 100%, where a cell is %3 mm wide.</source>
        <translation>%1&#xa0;: %2. Imprimez à 100&#xa0;%&#xa0;: une cellule fait alors %3 mm de large.</translation>
    </message>
    <message>
        <source>at %1 mm a cell this takes %2 pages, past the limit of %3</source>
        <translation>à %1 mm par cellule, il faut %2 pages, au-delà de la limite de %3</translation>
    </message>
    <message>
        <source>use a smaller zoom (--zoom)</source>
        <translation>réduisez le zoom (--zoom)</translation>
    </message>
    <message>
        <source>Tiled and engines mix half-transparent layers in sRGB, and so a little darker than the art view</source>
        <translation>Tiled et les moteurs mélangent les calques semi-transparents en sRGB, donc un peu plus sombres que dans la vue des visuels</translation>
    </message>
    <message>
        <source>set &quot;blend&quot;: &quot;srgb&quot; in the legend to see it as they do</source>
        <translation>mettez &quot;blend&quot;: &quot;srgb&quot; dans la légende pour voir le même rendu</translation>
    </message>
    <message>
        <source>the export to %1 would replace this file, which Tilewright did not write</source>
        <translation>l’export vers %1 remplacerait ce fichier, que Tilewright n’a pas écrit</translation>
    </message>
    <message>
        <source>choose another target, or move the file away</source>
        <translation>choisissez une autre cible, ou déplacez le fichier</translation>
    </message>
    <message>
        <source>art that overlaps in the layer &quot;%1&quot; may be drawn in another order, since keeping it would take too many tile layers</source>
        <translation>les visuels qui se chevauchent dans le calque «&#xa0;%1&#xa0;» peuvent être dessinés dans un autre ordre, car le conserver exigerait trop de calques de tuiles</translation>
    </message>
    <message>
        <source>split the level, or keep art inside its cell</source>
        <translation>scindez le niveau, ou gardez les visuels dans leur cellule</translation>
    </message>
    <message>
        <source>the layer &quot;%1&quot; has so many colours without art that those of one value share a tile</source>
        <translation>le calque «&#xa0;%1&#xa0;» a tant de couleurs sans visuel que celles de même valeur partagent une tuile</translation>
    </message>
    <message>
        <source>the layer &quot;%1&quot; has cells of another size than the map&apos;s, so its tiles are objects</source>
        <translation>les cellules du calque «&#xa0;%1&#xa0;» n’ont pas la taille de celles de la carte&#xa0;; ses tuiles sont donc des objets</translation>
    </message>
    <message>
        <source>the cell is %1x%2 pixels, and Tiled may round the odd sides of a diamond down</source>
        <translation>la cellule mesure %1x%2 pixels, et Tiled peut arrondir à l’inférieur les côtés impairs d’un losange</translation>
    </message>
    <message>
        <source>STI ignores the height of art on hexes and diamonds, so what is taller or shorter than its cell is drawn out of place</source>
        <translation>STI ignore la hauteur des visuels sur les hexagones et les losanges&#xa0;; ce qui est plus haut ou plus bas que sa cellule est donc décalé</translation>
    </message>
    <message>
        <source>draw the tiles yourself, or cut the art to the cell with a &quot;frame&quot;</source>
        <translation>dessinez les tuiles vous-même, ou rognez le visuel à la cellule avec &quot;frame&quot;</translation>
    </message>
    <message>
        <source>STI draws a layer one tileset at a time, so art that sticks out of its cell may be covered by its neighbours</source>
        <translation>STI dessine un calque un jeu de tuiles à la fois&#xa0;; un visuel qui déborde de sa cellule peut donc être recouvert par ses voisins</translation>
    </message>
    <message>
        <source>paint such art on a layer of its own</source>
        <translation>peignez ces visuels sur un calque à part</translation>
    </message>
    <message>
        <source>Phaser 3 does not play the animations of tiles, and shows their first frames</source>
        <translation>Phaser 3 ne joue pas les animations des tuiles et montre leur première image</translation>
    </message>
    <message>
        <source>Phaser 3 puts objects out of place on an isometric map</source>
        <translation>Phaser 3 place mal les objets sur une carte isométrique</translation>
    </message>
    <message>
        <source>use Phaser 4.3 or later</source>
        <translation>utilisez Phaser 4.3 ou une version ultérieure</translation>
    </message>
    <message>
        <source>Phaser leaves out large tiles whose cells are just outside the camera&apos;s view</source>
        <translation>Phaser omet les grandes tuiles dont la cellule est juste hors du champ de la caméra</translation>
    </message>
    <message>
        <source>call setCullPadding(%1, %1) on each tile layer</source>
        <translation>appelez setCullPadding(%1, %1) sur chaque calque de tuiles</translation>
    </message>
    <message>
        <source>Phaser reads Tiled maps only as JSON</source>
        <translation>Phaser ne lit les cartes Tiled qu’en JSON</translation>
    </message>
    <message>
        <source>use the format tmj</source>
        <translation>utilisez le format tmj</translation>
    </message>
    <message>
        <source>the compression &quot;%1&quot; is not known</source>
        <translation>la compression «&#xa0;%1&#xa0;» est inconnue</translation>
    </message>
    <message numerus="yes">
        <source>its data is damaged, or does not unpack to the limit that its size sets, %n tiles</source>
        <translation>
            <numerusform>ses données sont endommagées ou, décompressées, ne respectent pas la limite fixée par sa taille, %n tuile</numerusform>
            <numerusform>ses données sont endommagées ou, décompressées, ne respectent pas la limite fixée par sa taille, %n tuiles</numerusform>
        </translation>
    </message>
    <message>
        <source>a layer&apos;s data holds something other than tile numbers</source>
        <translation>les données d’un calque contiennent autre chose que des numéros de tuile</translation>
    </message>
    <message>
        <source>it has %1 tiles, but its size is %2x%3</source>
        <translation>il a %1 tuiles, mais sa taille est de %2x%3</translation>
    </message>
    <message>
        <source>the layer &quot;%1&quot; cannot be read: %2</source>
        <translation>impossible de lire le calque «&#xa0;%1&#xa0;»&#xa0;: %2</translation>
    </message>
    <message>
        <source>object %1</source>
        <translation>objet %1</translation>
    </message>
    <message>
        <source>an object whose id another has got a new one</source>
        <translation>un objet dont l’id était déjà pris en a reçu un nouveau</translation>
    </message>
    <message>
        <source>this is not an object template</source>
        <translation>ce n’est pas un modèle d’objet</translation>
    </message>
    <message>
        <source>capsules became rectangles</source>
        <translation>les capsules sont devenues des rectangles</translation>
    </message>
    <message>
        <source>a property refers to an object that the map does not have</source>
        <translation>une propriété fait référence à un objet absent de la carte</translation>
    </message>
    <message>
        <source>text objects keep their words in the field &quot;text&quot;, but not their font, and are not drawn</source>
        <translation>les objets texte gardent leurs mots dans le champ &quot;text&quot;, mais pas leur police, et ne sont pas dessinés</translation>
    </message>
    <message>
        <source>the opacity of single objects is not kept</source>
        <translation>l’opacité de chaque objet n’est pas conservée</translation>
    </message>
    <message>
        <source>objects whose tile no tileset has became rectangles</source>
        <translation>les objets dont la tuile n’est dans aucun jeu de tuiles sont devenus des rectangles</translation>
    </message>
    <message>
        <source>the object %1 reaches past the limit of %2 cells</source>
        <translation>l’objet %1 s’étend au-delà de la limite de %2 cellules</translation>
    </message>
    <message>
        <source>layer &quot;%1&quot;</source>
        <translation>calque «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>blend modes are not kept</source>
        <translation>les modes de fusion ne sont pas conservés</translation>
    </message>
    <message>
        <source>the map has no size</source>
        <translation>la carte n’a pas de taille</translation>
    </message>
    <message>
        <source>the map has more layers than the limit of %1</source>
        <translation>la carte dépasse la limite de %1 calques</translation>
    </message>
    <message>
        <source>the map has no tile size</source>
        <translation>la carte n’a pas de taille de tuile</translation>
    </message>
    <message>
        <source>the skew of an oblique map is not kept</source>
        <translation>l’inclinaison d’une carte oblique n’est pas conservée</translation>
    </message>
    <message>
        <source>the orientation &quot;%1&quot; is not known</source>
        <translation>l’orientation «&#xa0;%1&#xa0;» est inconnue</translation>
    </message>
    <message>
        <source>tiles outside the map are not kept</source>
        <translation>les tuiles hors de la carte ne sont pas conservées</translation>
    </message>
    <message>
        <source>image layers with no image became empty object layers</source>
        <translation>les calques d’image sans image sont devenus des calques d’objets vides</translation>
    </message>
    <message>
        <source>offsets are rounded to whole pixels</source>
        <translation>les décalages sont arrondis au pixel</translation>
    </message>
    <message>
        <source>tints are painted into copies of the art</source>
        <translation>les teintes sont appliquées à des copies des visuels</translation>
    </message>
    <message>
        <source>tiles that overlap are drawn from the top left, not in the map&apos;s render order</source>
        <translation>les tuiles qui se chevauchent sont dessinées depuis le coin supérieur gauche, et non dans l’ordre de rendu de la carte</translation>
    </message>
    <message>
        <source>the parallax origin is not kept</source>
        <translation>l’origine de la parallaxe n’est pas conservée</translation>
    </message>
    <message>
        <source>the level starts at the map&apos;s cell (%1, %2)</source>
        <translation>le niveau commence à la cellule (%1, %2) de la carte</translation>
    </message>
    <message>
        <source>a tile&apos;s number must be from 1 up to the limit of %1</source>
        <translation>le numéro d’une tuile doit aller de 1 à la limite de %1</translation>
    </message>
    <message>
        <source>there are more kinds of turned hexes than the limit of %1</source>
        <translation>le nombre de sortes d’hexagones pivotés dépasse la limite de %1</translation>
    </message>
    <message>
        <source>tiles that no tileset has keep their numbers, and draw nothing</source>
        <translation>les tuiles absentes de tout jeu de tuiles gardent leur numéro et ne dessinent rien</translation>
    </message>
    <message>
        <source>tile %1</source>
        <translation>tuile %1</translation>
    </message>
    <message>
        <source>hexes that are turned by 60 or 120 degrees became pieces of their own</source>
        <translation>les hexagones pivotés de 60 ou 120 degrés sont devenus des pièces à part</translation>
    </message>
    <message>
        <source>this is not one of Tiled&apos;s files</source>
        <translation>ce n’est pas un fichier de Tiled</translation>
    </message>
    <message>
        <source>the pattern &quot;%1&quot; must be a regular expression with two captures</source>
        <translation>le motif «&#xa0;%1&#xa0;» doit être une expression régulière à deux captures</translation>
    </message>
    <message>
        <source>the world has no maps</source>
        <translation>le monde n’a aucune carte</translation>
    </message>
    <message>
        <source>maps with another grid or tile size than the first are not placed in the world</source>
        <translation>les cartes dont la grille ou la taille de tuile diffère de la première ne sont pas placées dans le monde</translation>
    </message>
    <message>
        <source>maps past the limit of %1 cells are not placed in the world</source>
        <translation>les cartes au-delà de la limite de %1 cellules ne sont pas placées dans le monde</translation>
    </message>
    <message>
        <source>places in the world are rounded to whole cells</source>
        <translation>les positions dans le monde sont arrondies à la cellule</translation>
    </message>
    <message>
        <source>a map that the world has twice is placed once</source>
        <translation>une carte présente deux fois dans le monde n’est placée qu’une fois</translation>
    </message>
    <message>
        <source>this is a tileset or a template, not a map</source>
        <translation>c’est un jeu de tuiles ou un modèle, pas une carte</translation>
    </message>
    <message>
        <source>import a map that uses it</source>
        <translation>importez une carte qui l’utilise</translation>
    </message>
    <message>
        <source>this is not a tileset</source>
        <translation>ce n’est pas un jeu de tuiles</translation>
    </message>
    <message>
        <source>the tileset &quot;%1&quot; has no tile size</source>
        <translation>le jeu de tuiles «&#xa0;%1&#xa0;» n’a pas de taille de tuile</translation>
    </message>
    <message>
        <source>the tileset &quot;%1&quot; has more tiles than the limit of %2</source>
        <translation>le jeu de tuiles «&#xa0;%1&#xa0;» dépasse la limite de %2 tuiles</translation>
    </message>
    <message>
        <source>tileset &quot;%1&quot;</source>
        <translation>jeu de tuiles «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>terrain sets are not kept, though the tiles laid with them are</source>
        <translation>les jeux de terrains ne sont pas conservés, mais les tuiles posées avec eux le sont</translation>
    </message>
    <message>
        <source>the collision shapes of tiles are not kept</source>
        <translation>les formes de collision des tuiles ne sont pas conservées</translation>
    </message>
    <message>
        <source>the probabilities of tiles are not kept</source>
        <translation>les probabilités des tuiles ne sont pas conservées</translation>
    </message>
    <message>
        <source>a tileset&apos;s own properties are not kept, though those of its tiles are</source>
        <translation>les propriétés d’un jeu de tuiles ne sont pas conservées, mais celles de ses tuiles le sont</translation>
    </message>
    <message>
        <source>XML entities are not read</source>
        <translation>les entités XML ne sont pas lues</translation>
    </message>
    <message>
        <source>the XML cannot be read: %1</source>
        <translation>impossible de lire le XML&#xa0;: %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is an odd number of pushed lines from &quot;%2&quot;, so their cells do not interlock</source>
        <translation>«&#xa0;%1&#xa0;» est à un nombre impair de rangées décalées de «&#xa0;%2&#xa0;»&#xa0;; leurs cellules ne s’emboîtent donc pas</translation>
    </message>
    <message>
        <source>move it by one cell</source>
        <translation>déplacez-le d’une cellule</translation>
    </message>
    <message>
        <source>the world has no levels, so there is no picture of it</source>
        <translation>le monde n’a aucun niveau&#xa0;; il n’y en a donc pas d’image</translation>
    </message>
    <message>
        <source>give some a place in &quot;world&quot;</source>
        <translation>placez-en quelques-uns dans &quot;world&quot;</translation>
    </message>
    <message>
        <source>the image has no layer &quot;%1&quot;</source>
        <translation>l’image n’a pas de calque «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>only Aseprite and OpenRaster files have parts</source>
        <translation>seuls les fichiers Aseprite et OpenRaster ont des parties</translation>
    </message>
    <message>
        <source>Qt&apos;s plugin for this image format is not installed</source>
        <translation>le greffon Qt pour ce format d’image n’est pas installé</translation>
    </message>
    <message>
        <source>install Qt Image Formats (qt6-image-formats-plugins)</source>
        <translation>installez Qt Image Formats (qt6-image-formats-plugins)</translation>
    </message>
    <message>
        <source>this is not a PNG, GIF, BMP, TGA, TIFF, WebP, JPEG, Aseprite or OpenRaster image</source>
        <translation>ce n’est pas une image PNG, GIF, BMP, TGA, TIFF, WebP, JPEG, Aseprite ou OpenRaster</translation>
    </message>
    <message>
        <source>the file is past the limit of %1 MiB</source>
        <translation>le fichier dépasse la limite de %1 Mio</translation>
    </message>
    <message>
        <source>Aseprite and OpenRaster files are only read</source>
        <translation>les fichiers Aseprite et OpenRaster sont seulement lus</translation>
    </message>
    <message>
        <source>the chunk at byte %1 is not valid</source>
        <translation>le bloc à l’octet %1 n’est pas valide</translation>
    </message>
    <message>
        <source>the tileset of the layer &quot;%1&quot; is not in it</source>
        <translation>le jeu de tuiles du calque «&#xa0;%1&#xa0;» n’y figure pas</translation>
    </message>
    <message>
        <source>the layer &quot;%1&quot; cannot be unpacked</source>
        <translation>impossible de décompresser le calque «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>the layer &quot;%1&quot; has a blend mode, and is drawn as a normal one</source>
        <translation>le calque «&#xa0;%1&#xa0;» a un mode de fusion, et est dessiné comme un calque normal</translation>
    </message>
    <message>
        <source>merge it down in the paint program</source>
        <translation>fusionnez-le vers le bas dans le logiciel de dessin</translation>
    </message>
    <message>
        <source>its layers are: %1</source>
        <translation>ses calques sont&#xa0;: %1</translation>
    </message>
    <message>
        <source>this layer is not a PNG</source>
        <translation>ce calque n’est pas un PNG</translation>
    </message>
    <message>
        <source>turn it into a paint layer</source>
        <translation>convertissez-le en calque de peinture</translation>
    </message>
    <message>
        <source>its list of files cannot be read</source>
        <translation>sa liste de fichiers est illisible</translation>
    </message>
    <message>
        <source>line %1 of stack.xml: %2</source>
        <translation>ligne %1 de stack.xml&#xa0;: %2</translation>
    </message>
    <message>
        <source>it lacks %1</source>
        <translation>il lui manque %1</translation>
    </message>
    <message>
        <source>%1 unpacks to more than the limit of %2 MiB</source>
        <translation>%1 décompressé dépasse la limite de %2 Mio</translation>
    </message>
    <message>
        <source>%1 cannot be unpacked</source>
        <translation>impossible de décompresser %1</translation>
    </message>
    <message>
        <source>a point, such as 4, 2</source>
        <translation>un point, comme 4, 2</translation>
    </message>
    <message>
        <source>points, such as 4, 2; 9, 2</source>
        <translation>des points, comme 4, 2; 9, 2</translation>
    </message>
    <message>
        <source>an id, such as #12, or cave#12 for one in the level cave</source>
        <translation>un id, comme #12, ou cave#12 pour un id du niveau cave</translation>
    </message>
    <message>
        <source>each line must be %1</source>
        <translation>chaque ligne doit être %1</translation>
    </message>
    <message>
        <source>it must be %1</source>
        <translation>ce doit être %1</translation>
    </message>
    <message>
        <source>&quot;animation&quot; must be [[piece, milliseconds], ...]</source>
        <translation>&quot;animation&quot; doit être [[pièce, millisecondes], ...]</translation>
    </message>
    <message>
        <source>&quot;pieces&quot; must hold pieces by their numbers, in braces</source>
        <translation>&quot;pieces&quot; doit contenir des pièces par numéro, entre accolades</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the number of a further piece</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas le numéro d’une autre pièce</translation>
    </message>
    <message>
        <source>piece %1: %2</source>
        <translation>pièce %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>&quot;index&quot; must be a piece&apos;s number, or a variable such as &quot;$n&quot; or &quot;$r&quot;</source>
        <translation>&quot;index&quot; doit être un numéro de pièce, ou une variable comme &quot;$n&quot; ou &quot;$r&quot;</translation>
    </message>
    <message>
        <source>&quot;order&quot; must be a list of piece numbers</source>
        <translation>&quot;order&quot; doit être une liste de numéros de pièce</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be one of: %2, and not &quot;%3&quot;</source>
        <translation>&quot;%1&quot; doit être l’une de ces valeurs&#xa0;: %2, et non «&#xa0;%3&#xa0;»</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is new in version 2 of legends</source>
        <translation>&quot;%1&quot; n’existe que depuis la version 2 des légendes</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a number</source>
        <translation>&quot;%1&quot; doit être un nombre</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must hold named values, in braces</source>
        <translation>&quot;%1&quot; doit contenir des valeurs nommées, entre accolades</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a colour, as rrggbb</source>
        <translation>&quot;%1&quot; doit être une couleur, en rrggbb</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be [width, height] in whole pixels, up to the limit of %2</source>
        <translation>&quot;%1&quot; doit être [largeur, hauteur] en pixels entiers, dans la limite de %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be [x, y] in whole pixels, up to the limit of %2</source>
        <translation>&quot;%1&quot; doit être [x, y] en pixels entiers, dans la limite de %2</translation>
    </message>
    <message>
        <source>set &quot;version&quot;: 2 in the legend to turn that on</source>
        <translation>mettez &quot;version&quot;: 2 dans la légende pour l’activer</translation>
    </message>
    <message>
        <source>&quot;play&quot; needs a &quot;movement&quot;, one of: %1</source>
        <translation>&quot;play&quot; exige &quot;movement&quot;, parmi&#xa0;: %1</translation>
    </message>
    <message>
        <source>&quot;values&quot; must be a list of words</source>
        <translation>&quot;values&quot; doit être une liste de mots</translation>
    </message>
    <message>
        <source>&quot;to&quot; must be the name of a type, or a list of them</source>
        <translation>&quot;to&quot; doit être un nom de type, ou une liste de noms</translation>
    </message>
    <message>
        <source>field &quot;%1&quot;: %2</source>
        <translation>champ «&#xa0;%1&#xa0;»&#xa0;: %2</translation>
    </message>
    <message>
        <source>&quot;size&quot; must be [width, height] in cells, up to the limit of %1</source>
        <translation>&quot;size&quot; doit être [largeur, hauteur] en cellules, dans la limite de %1</translation>
    </message>
    <message>
        <source>type &quot;%1&quot;: %2</source>
        <translation>type «&#xa0;%1&#xa0;»&#xa0;: %2</translation>
    </message>
    <message>
        <source>a key like &quot;%1&quot; is new in version 2 of legends</source>
        <translation>une clé comme «&#xa0;%1&#xa0;» n’existe que depuis la version 2 des légendes</translation>
    </message>
    <message>
        <source>only a version 2 legend reads these, so they are left alone: %1</source>
        <translation>seule une légende de version 2 lit ces clés&#xa0;; elles sont donc ignorées&#xa0;: %1</translation>
    </message>
    <message>
        <source>this is a binary RIFF palette</source>
        <translation>c’est une palette RIFF binaire</translation>
    </message>
    <message>
        <source>save it as a JASC, GIMP or hex palette</source>
        <translation>enregistrez-la en palette JASC, GIMP ou hexadécimale</translation>
    </message>
    <message>
        <source>a legend cannot be written in this form</source>
        <translation>une légende ne peut pas être écrite sous cette forme</translation>
    </message>
    <message>
        <source>end the name in .json, .php or .gpl</source>
        <translation>terminez le nom par .json, .php ou .gpl</translation>
    </message>
    <message>
        <source>this palette has no colours</source>
        <translation>cette palette n’a aucune couleur</translation>
    </message>
    <message numerus="yes">
        <source>%n colour(s) repeat an earlier one, whose value counts</source>
        <translation>
            <numerusform>%n couleur en répète une précédente, dont la valeur prévaut</numerusform>
            <numerusform>%n couleurs en répètent une précédente, dont la valeur prévaut</numerusform>
        </translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a colour</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une couleur</translation>
    </message>
    <message>
        <source>write red, green and blue as numbers from 0 to 255</source>
        <translation>écrivez le rouge, le vert et le bleu en nombres de 0 à 255</translation>
    </message>
    <message>
        <source>this is not a palette: it does not start with &quot;%1&quot;</source>
        <translation>ce n’est pas une palette&#xa0;: elle ne commence pas par &quot;%1&quot;</translation>
    </message>
    <message>
        <source>the third line of a JASC palette is its number of colours</source>
        <translation>la troisième ligne d’une palette JASC est son nombre de couleurs</translation>
    </message>
    <message numerus="yes">
        <source>the palette announces %n colour(s) but has %1</source>
        <translation>
            <numerusform>la palette annonce %n couleur mais en a %1</numerusform>
            <numerusform>la palette annonce %n couleurs mais en a %1</numerusform>
        </translation>
    </message>
    <message>
        <source>write one rrggbb on each line</source>
        <translation>écrivez un rrggbb par ligne</translation>
    </message>
    <message>
        <source>write it as #rrggbb, so that a spreadsheet keeps its zeros</source>
        <translation>écrivez-la en #rrggbb, pour qu’un tableur garde ses zéros</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number from 0 to 255</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un nombre de 0 à 255</translation>
    </message>
    <message>
        <source>a quote is never closed</source>
        <translation>un guillemet n’est jamais fermé</translation>
    </message>
    <message>
        <source>the colour %1 is on line %2 already, so this row is skipped</source>
        <translation>la couleur %1 figure déjà à la ligne %2&#xa0;; cette ligne est donc ignorée</translation>
    </message>
    <message numerus="yes">
        <source>so are %n more</source>
        <translation>
            <numerusform>de même pour %n autre</numerusform>
            <numerusform>de même pour %n autres</numerusform>
        </translation>
    </message>
    <message>
        <source>this table has no header that names a colour</source>
        <translation>ce tableau n’a pas d’en-tête qui désigne une couleur</translation>
    </message>
    <message>
        <source>name the columns red, green and blue, or one of them color</source>
        <translation>nommez les colonnes red, green et blue, ou l’une d’elles color</translation>
    </message>
    <message>
        <source>%1 from %2 to %3</source>
        <translation>%1 de %2 à %3</translation>
    </message>
    <message>
        <source>%1 of at least %2</source>
        <translation>%1 d’au moins %2</translation>
    </message>
    <message>
        <source>%1 of at most %2</source>
        <translation>%1 d’au plus %2</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true ou false</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>un nombre entier</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>un nombre</translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation>un texte entre guillemets</translation>
    </message>
    <message>
        <source>one of: %1</source>
        <translation>l’une de ces valeurs&#xa0;: %1</translation>
    </message>
    <message>
        <source>a colour as rrggbb or rrggbbaa</source>
        <translation>une couleur en rrggbb ou rrggbbaa</translation>
    </message>
    <message>
        <source>a point as [x, y]</source>
        <translation>un point sous la forme [x, y]</translation>
    </message>
    <message>
        <source>points as [[x, y], ...]</source>
        <translation>des points sous la forme [[x, y], ...]</translation>
    </message>
    <message>
        <source>a reference as {&quot;ref&quot;: ID}</source>
        <translation>une référence sous la forme {&quot;ref&quot;: ID}</translation>
    </message>
    <message>
        <source>a reference to an object of the type %1</source>
        <translation>une référence à un objet du type %1</translation>
    </message>
    <message>
        <source>a list, each item %1</source>
        <translation>une liste, chaque élément étant %1</translation>
    </message>
    <message>
        <source>the pasted image has too many colours for this level&apos;s palette</source>
        <translation>l’image collée a trop de couleurs pour la palette de ce niveau</translation>
    </message>
    <message>
        <source>a level can have at most %1 layers</source>
        <translation>un niveau peut avoir au plus %1 calques</translation>
    </message>
    <message>
        <source>%1 copy</source>
        <translation>%1 copie</translation>
    </message>
    <message>
        <source>the layer has too many colours for the palette of the one behind it</source>
        <translation>le calque a trop de couleurs pour la palette de celui de derrière</translation>
    </message>
    <message>
        <source>the layer &quot;%1&quot; is read-only</source>
        <translation>le calque «&#xa0;%1&#xa0;» est en lecture seule</translation>
    </message>
    <message>
        <source>resize its file in the paint program</source>
        <translation>redimensionnez son fichier dans le logiciel de dessin</translation>
    </message>
    <message>
        <source>&quot;opacity&quot; must be a number from 0 to 1</source>
        <translation>&quot;opacity&quot; doit être un nombre de 0 à 1</translation>
    </message>
    <message>
        <source>&quot;parallax&quot; must be two numbers, as [x, y]</source>
        <translation>&quot;parallax&quot; doit être deux nombres, sous la forme [x, y]</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must name a file, in quotes</source>
        <translation>&quot;%1&quot; doit désigner un fichier, entre guillemets</translation>
    </message>
    <message>
        <source>&quot;groups&quot; must be a list of names</source>
        <translation>&quot;groups&quot; doit être une liste de noms</translation>
    </message>
    <message>
        <source>a layer needs exactly one of &quot;image&quot;, &quot;objects&quot;, &quot;picture&quot; and &quot;rules&quot;</source>
        <translation>un calque exige exactement une clé parmi &quot;image&quot;, &quot;objects&quot;, &quot;picture&quot; et &quot;rules&quot;</translation>
    </message>
    <message>
        <source>a layer needs a &quot;name&quot;</source>
        <translation>un calque exige &quot;name&quot;</translation>
    </message>
    <message>
        <source>the layer &quot;%1&quot; has no &quot;image&quot;, so it cannot be the main one</source>
        <translation>le calque «&#xa0;%1&#xa0;» n’a pas de clé &quot;image&quot; et ne peut donc pas être le principal</translation>
    </message>
    <message>
        <source>the file has no visible layer</source>
        <translation>le fichier n’a aucun calque visible</translation>
    </message>
    <message>
        <source>show one in the paint program</source>
        <translation>affichez-en un dans le logiciel de dessin</translation>
    </message>
    <message>
        <source>the file has more layers than the limit of %1</source>
        <translation>le fichier dépasse la limite de %1 calques</translation>
    </message>
    <message>
        <source>there are more objects than the limit of %1</source>
        <translation>le nombre d’objets dépasse la limite de %1</translation>
    </message>
    <message>
        <source>the id %1 is used twice, first on line %2</source>
        <translation>l’id %1 est utilisé deux fois, d’abord à la ligne %2</translation>
    </message>
    <message>
        <source>give one of the objects another id</source>
        <translation>donnez un autre id à l’un des objets</translation>
    </message>
    <message>
        <source>this level file has version %1, and this Tilewright reads up to version %2</source>
        <translation>ce fichier de niveau est en version %1, et ce Tilewright lit jusqu’à la version %2</translation>
    </message>
    <message>
        <source>this is not a level file: it has no list of &quot;layers&quot;</source>
        <translation>ce n’est pas un fichier de niveau&#xa0;: il n’y a pas de liste &quot;layers&quot;</translation>
    </message>
    <message>
        <source>two layers have the name &quot;%1&quot;</source>
        <translation>deux calques s’appellent «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>two layers are marked as the main one</source>
        <translation>deux calques sont marqués comme principal</translation>
    </message>
    <message>
        <source>an object must hold named values, in braces</source>
        <translation>un objet doit contenir des valeurs nommées, entre accolades</translation>
    </message>
    <message>
        <source>there are %1 layers, past the limit of %2</source>
        <translation>il y a %1 calques, au-delà de la limite de %2</translation>
    </message>
    <message>
        <source>a level needs a layer with an &quot;image&quot;</source>
        <translation>un niveau exige un calque avec &quot;image&quot;</translation>
    </message>
    <message>
        <source>the &quot;source&quot; of the layer &quot;%1&quot; must name a cell layer: %2</source>
        <translation>la clé &quot;source&quot; du calque «&#xa0;%1&#xa0;» doit désigner un calque de cellules&#xa0;: %2</translation>
    </message>
    <message>
        <source>the layer &quot;%1&quot; is %2 cells, but the main layer &quot;%3&quot; is %4</source>
        <translation>le calque «&#xa0;%1&#xa0;» fait %2 cellules, mais le calque principal «&#xa0;%3&#xa0;» en fait %4</translation>
    </message>
    <message>
        <source>resize its image, or give it a legend with another &quot;cell&quot;</source>
        <translation>redimensionnez son image, ou donnez-lui une légende avec un autre &quot;cell&quot;</translation>
    </message>
    <message>
        <source>two layers with different cells would be saved in this image</source>
        <translation>deux calques aux cellules différentes seraient enregistrés dans cette image</translation>
    </message>
    <message>
        <source>different samples of this 16-bit image share a high byte, and count as one</source>
        <translation>des échantillons différents de cette image 16 bits ont le même octet de poids fort, et comptent pour un seul</translation>
    </message>
    <message>
        <source>the indices of a legend with &quot;version&quot;: 2 see all 16 bits</source>
        <translation>les indices d’une légende avec &quot;version&quot;: 2 voient les 16 bits</translation>
    </message>
    <message>
        <source>the layer &quot;%1&quot; names %2, which does not exist</source>
        <translation>le calque «&#xa0;%1&#xa0;» désigne %2, qui n’existe pas</translation>
    </message>
    <message>
        <source>counted from the bottom, the even rows are the shifted ones in JSON and CSV</source>
        <translation>en comptant depuis le bas, ce sont les lignes paires qui sont décalées en JSON et CSV</translation>
    </message>
    <message>
        <source>counted from the bottom, the odd rows are the shifted ones in JSON and CSV</source>
        <translation>en comptant depuis le bas, ce sont les lignes impaires qui sont décalées en JSON et CSV</translation>
    </message>
    <message>
        <source>an odd number of rows would keep the stagger</source>
        <translation>un nombre impair de lignes conserverait le décalage</translation>
    </message>
    <message>
        <source>the level&apos;s properties</source>
        <translation>les propriétés du niveau</translation>
    </message>
    <message numerus="yes">
        <source>%n more object(s) of the type %1 with a wrong &quot;%2&quot;</source>
        <translation>
            <numerusform>%n autre objet du type %1 avec un «&#xa0;%2&#xa0;» incorrect</numerusform>
            <numerusform>%n autres objets du type %1 avec un «&#xa0;%2&#xa0;» incorrect</numerusform>
        </translation>
    </message>
    <message>
        <source>&quot;layer&quot; is replaced by its layer&apos;s name in JSON</source>
        <translation>&quot;layer&quot; est remplacé par le nom de son calque dans le JSON</translation>
    </message>
    <message>
        <source>rename the field</source>
        <translation>renommez le champ</translation>
    </message>
    <message>
        <source>%1 painted at (%2, %3)</source>
        <translation>%1 peint en (%2, %3)</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is required but missing</source>
        <translation>«&#xa0;%1&#xa0;» est requis mais absent</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is %2</source>
        <translation>«&#xa0;%1&#xa0;» vaut %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; refers to object %2, which does not exist</source>
        <translation>«&#xa0;%1&#xa0;» fait référence à l’objet %2, qui n’existe pas</translation>
    </message>
    <message>
        <source>&quot;%1&quot; refers to object %2, of the type %3</source>
        <translation>«&#xa0;%1&#xa0;» fait référence à l’objet %2, du type %3</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a number from %2 up to the limit of %3</source>
        <translation>&quot;%1&quot; doit être un nombre de %2 à la limite de %3</translation>
    </message>
    <message>
        <source>it needs an &quot;x&quot; and a &quot;y&quot;</source>
        <translation>il lui faut &quot;x&quot; et &quot;y&quot;</translation>
    </message>
    <message>
        <source>a polygon or a line needs &quot;points&quot;, as [[x, y], ...]</source>
        <translation>un polygone ou une ligne exige &quot;points&quot;, sous la forme [[x, y], ...]</translation>
    </message>
    <message>
        <source>an object needs an &quot;id&quot;, a whole number up to the limit of %1</source>
        <translation>un objet exige un &quot;id&quot;, nombre entier dans la limite de %1</translation>
    </message>
    <message>
        <source>object %1: %2</source>
        <translation>objet %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>an image holds one layer, so &quot;layers&quot; and &quot;properties&quot; are left out</source>
        <translation>une image contient un seul calque&#xa0;; &quot;layers&quot; et &quot;properties&quot; sont donc omis</translation>
    </message>
    <message>
        <source>an object&apos;s &quot;width&quot; and &quot;height&quot; must be whole numbers from 1 to the limit of %1</source>
        <translation>&quot;width&quot; et &quot;height&quot; d’un objet doivent être des nombres entiers de 1 à la limite de %1</translation>
    </message>
    <message>
        <source>%1 different locks are past the limit of %2</source>
        <translation>%1 serrures différentes dépassent la limite de %2</translation>
    </message>
    <message>
        <source>let some doors share a &quot;lock&quot;</source>
        <translation>donnez le même &quot;lock&quot; à plusieurs portes</translation>
    </message>
    <message>
        <source>give an entry or a type &quot;role&quot;: &quot;%1&quot;, and put it in the level</source>
        <translation>donnez &quot;role&quot;: &quot;%1&quot; à une entrée ou à un type, et placez-le dans le niveau</translation>
    </message>
    <message>
        <source>the level has no start</source>
        <translation>le niveau n’a pas de départ</translation>
    </message>
    <message>
        <source>the level has no goal</source>
        <translation>le niveau n’a pas d’arrivée</translation>
    </message>
    <message>
        <source>the legend does not say how the player moves</source>
        <translation>la légende ne dit pas comment le joueur se déplace</translation>
    </message>
    <message>
        <source>add &quot;version&quot;: 2 and &quot;play&quot;: {&quot;movement&quot;: &quot;platformer&quot;} or &quot;top-down&quot;, and give entries a &quot;role&quot;</source>
        <translation>ajoutez &quot;version&quot;: 2 et &quot;play&quot;: {&quot;movement&quot;: &quot;platformer&quot;} ou &quot;top-down&quot;, et donnez un &quot;role&quot; aux entrées</translation>
    </message>
    <message>
        <source>the movement &quot;platformer&quot; needs a square grid</source>
        <translation>le déplacement &quot;platformer&quot; exige une grille carrée</translation>
    </message>
    <message>
        <source>use &quot;top-down&quot;</source>
        <translation>utilisez &quot;top-down&quot;</translation>
    </message>
    <message>
        <source>%1 cells are past the limit of %2 for playing</source>
        <translation>%1 cellules dépassent la limite de %2 pour jouer</translation>
    </message>
    <message>
        <source>use fewer locks, or split the level</source>
        <translation>utilisez moins de serrures, ou scindez le niveau</translation>
    </message>
    <message>
        <source>the search gave up at its memory limit of %1 MiB, so there is no verdict</source>
        <translation>la recherche a abandonné à sa limite de mémoire de %1 Mio&#xa0;; il n’y a donc pas de verdict</translation>
    </message>
    <message>
        <source>the search gave up at its limit of %1 steps, so there is no verdict</source>
        <translation>la recherche a abandonné à sa limite de %1 étapes&#xa0;; il n’y a donc pas de verdict</translation>
    </message>
    <message>
        <source>no way was found to the key at %1</source>
        <translation>aucun chemin trouvé vers la clé en %1</translation>
    </message>
    <message>
        <source>no way was found to the goal at %1</source>
        <translation>aucun chemin trouvé vers l’arrivée en %1</translation>
    </message>
    <message>
        <source>no way was found to the pickup at %1</source>
        <translation>aucun chemin trouvé vers le bonus en %1</translation>
    </message>
    <message>
        <source>no way was found from the start to the goal at %1; the player gets nearest at %2</source>
        <translation>aucun chemin trouvé du départ à l’arrivée en %1&#xa0;; le joueur s’en approche le plus en %2</translation>
    </message>
    <message numerus="yes">
        <source>no way was found to %n more thing(s)</source>
        <translation>
            <numerusform>aucun chemin trouvé vers %n autre élément</numerusform>
            <numerusform>aucun chemin trouvé vers %n autres éléments</numerusform>
        </translation>
    </message>
    <message>
        <source>a trap at %1: the player can get there, and no way was found from there to a goal</source>
        <translation>un piège en %1&#xa0;: le joueur peut s’y rendre, et aucun chemin n’a été trouvé de là vers une arrivée</translation>
    </message>
    <message>
        <source>add a way out, or a hazard that ends the try</source>
        <translation>ajoutez une issue, ou un danger qui met fin à l’essai</translation>
    </message>
    <message numerus="yes">
        <source>%n more trap(s)</source>
        <translation>
            <numerusform>%n autre piège</numerusform>
            <numerusform>%n autres pièges</numerusform>
        </translation>
    </message>
    <message>
        <source>this output is out of date</source>
        <translation>cette sortie est périmée</translation>
    </message>
    <message>
        <source>this output is missing</source>
        <translation>cette sortie est absente</translation>
    </message>
    <message>
        <source>run tilewright-cli build</source>
        <translation>lancez tilewright-cli build</translation>
    </message>
    <message>
        <source>an image with layers or frames cannot be merged</source>
        <translation>une image à calques ou animée ne peut pas être fusionnée</translation>
    </message>
    <message>
        <source>the sizes differ: the base is %1, ours %2 and theirs %3</source>
        <translation>les tailles diffèrent&#xa0;: la base fait %1, la nôtre %2 et la leur %3</translation>
    </message>
    <message>
        <source>merge this level by hand</source>
        <translation>fusionnez ce niveau à la main</translation>
    </message>
    <message numerus="yes">
        <source>both sides changed %n cell(s) differently, and ours stay: %1</source>
        <translation>
            <numerusform>les deux côtés ont modifié %n cellule différemment, et la nôtre reste&#xa0;: %1</numerusform>
            <numerusform>les deux côtés ont modifié %n cellules différemment, et les nôtres restent&#xa0;: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>look at them in the editor</source>
        <translation>examinez-les dans l’éditeur</translation>
    </message>
    <message>
        <source>this kind of legend is never written to</source>
        <translation>ce type de légende n’est jamais modifié</translation>
    </message>
    <message>
        <source>convert it with &quot;tilewright-cli legend -c FILE -t legend.json&quot;</source>
        <translation>convertissez-la avec &quot;tilewright-cli legend -c FILE -t legend.json&quot;</translation>
    </message>
    <message>
        <source>the key &quot;%1&quot; is not one colour, so it cannot be recoloured</source>
        <translation>la clé «&#xa0;%1&#xa0;» n’est pas une couleur unique et ne peut donc pas être recolorée</translation>
    </message>
    <message>
        <source>&quot;%1&quot; would lose what the channels of &quot;%2&quot; hold</source>
        <translation>«&#xa0;%1&#xa0;» perdrait ce que contiennent les canaux de «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>give as many digits, with ?? in the same places</source>
        <translation>donnez autant de chiffres, avec ?? aux mêmes endroits</translation>
    </message>
    <message>
        <source>%1 is already the colour of &quot;%2&quot;</source>
        <translation>%1 est déjà la couleur de «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>choose another colour</source>
        <translation>choisissez une autre couleur</translation>
    </message>
    <message>
        <source>this image has the colour %1 already, at (%2, %3)</source>
        <translation>cette image contient déjà la couleur %1, en (%2, %3)</translation>
    </message>
    <message>
        <source>the cells of the colour %1 would come to mean something else</source>
        <translation>les cellules de couleur %1 changeraient de sens</translation>
    </message>
    <message>
        <source>no legend has one entry with the key or name &quot;%1&quot;</source>
        <translation>aucune légende n’a une entrée unique de clé ou de nom «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>this image is also read with a legend that does not have the entry</source>
        <translation>cette image est aussi lue avec une légende qui n’a pas cette entrée</translation>
    </message>
    <message>
        <source>give each level an image of its own</source>
        <translation>donnez à chaque niveau sa propre image</translation>
    </message>
    <message>
        <source>this board&apos;s markers keep the old colour</source>
        <translation>les marqueurs de ce plateau gardent l’ancienne couleur</translation>
    </message>
    <message>
        <source>give its squares the new one in the editor</source>
        <translation>donnez la nouvelle à ses cases dans l’éditeur</translation>
    </message>
    <message>
        <source>a name cannot be empty, start or end with a dot, or hold any of %1</source>
        <translation>un nom ne peut pas être vide, commencer ou finir par un point, ni contenir l’un des caractères %1</translation>
    </message>
    <message>
        <source>the project has a &quot;%1&quot; already</source>
        <translation>le projet a déjà un «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>the file exists already</source>
        <translation>le fichier existe déjà</translation>
    </message>
    <message>
        <source>choose another name</source>
        <translation>choisissez un autre nom</translation>
    </message>
    <message>
        <source>the file has changed in the meantime</source>
        <translation>le fichier a changé entre-temps</translation>
    </message>
    <message>
        <source>the file cannot be removed: %1</source>
        <translation>impossible de supprimer le fichier&#xa0;: %1</translation>
    </message>
    <message>
        <source>its legend has no entry &quot;%1&quot;</source>
        <translation>sa légende n’a pas d’entrée «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>its image has a format that cannot be written exactly</source>
        <translation>son image est dans un format qui ne peut pas être écrit à l’identique</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a palette index, and its image has no palette</source>
        <translation>«&#xa0;%1&#xa0;» est un indice de palette, et son image n’a pas de palette</translation>
    </message>
    <message>
        <source>&quot;%1&quot; takes %2</source>
        <translation>«&#xa0;%1&#xa0;» attend %2</translation>
    </message>
    <message>
        <source>this folder is a project already</source>
        <translation>ce dossier est déjà un projet</translation>
    </message>
    <message>
        <source>edit the file, or delete it first</source>
        <translation>modifiez le fichier, ou supprimez-le d’abord</translation>
    </message>
    <message>
        <source>refers to the level &quot;%1&quot;, which is not in the project</source>
        <translation>fait référence au niveau «&#xa0;%1&#xa0;», qui n’est pas dans le projet</translation>
    </message>
    <message>
        <source>refers to object %1 of the level &quot;%2&quot;, which does not exist</source>
        <translation>fait référence à l’objet %1 du niveau «&#xa0;%2&#xa0;», qui n’existe pas</translation>
    </message>
    <message>
        <source>refers to object %1 of the level &quot;%2&quot;, of the type %3</source>
        <translation>fait référence à l’objet %1 du niveau «&#xa0;%2&#xa0;», du type %3</translation>
    </message>
    <message>
        <source>choose one of the type %1</source>
        <translation>choisissez-en un du type %1</translation>
    </message>
    <message>
        <source>this belongs to a board, so it is not taken for a level</source>
        <translation>ceci appartient à un plateau, et n’est donc pas pris pour un niveau</translation>
    </message>
    <message>
        <source>Tilewright exported this picture, so it is not taken for a level</source>
        <translation>Tilewright a exporté cette image&#xa0;; elle n’est donc pas prise pour un niveau</translation>
    </message>
    <message>
        <source>in %1 files: also %2</source>
        <translation>dans %1 fichiers&#xa0;: aussi %2</translation>
    </message>
    <message>
        <source>in %1 places: also %2</source>
        <translation>à %1 endroits&#xa0;: aussi %2</translation>
    </message>
    <message>
        <source>this is one of the inputs, and a side file of %1 would replace it</source>
        <translation>c’est l’un des fichiers d’entrée, et un fichier annexe de %1 le remplacerait</translation>
    </message>
    <message>
        <source>two targets would write this file</source>
        <translation>deux cibles écriraient ce fichier</translation>
    </message>
    <message>
        <source>this file would be written for both %1 and %2</source>
        <translation>ce fichier serait écrit à la fois pour %1 et pour %2</translation>
    </message>
    <message>
        <source>&quot;only&quot; has &quot;%1&quot;, which no name fits</source>
        <translation>&quot;only&quot; contient «&#xa0;%1&#xa0;», auquel aucun nom ne correspond</translation>
    </message>
    <message>
        <source>this target makes %1 files, so &quot;to&quot; must be a folder</source>
        <translation>cette cible produit %1 fichiers&#xa0;; &quot;to&quot; doit donc être un dossier</translation>
    </message>
    <message>
        <source>end it with a slash, or choose one name with &quot;only&quot;</source>
        <translation>terminez-le par une barre oblique, ou choisissez un seul nom avec &quot;only&quot;</translation>
    </message>
    <message>
        <source>the project lists &quot;%1&quot;, which does not exist</source>
        <translation>le projet liste «&#xa0;%1&#xa0;», qui n’existe pas</translation>
    </message>
    <message>
        <source>this and %1 both have the name &quot;%2&quot;</source>
        <translation>ce fichier et %1 s’appellent tous deux «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>a target of %1 has no key &quot;%2&quot;</source>
        <translation>une cible de %1 n’a pas de clé &quot;%2&quot;</translation>
    </message>
    <message>
        <source>a target needs &quot;to&quot;: a file, or a folder that ends in a slash</source>
        <translation>une cible exige &quot;to&quot;&#xa0;: un fichier, ou un dossier terminé par une barre oblique</translation>
    </message>
    <message>
        <source>this target makes one file, so &quot;to&quot; cannot be a folder</source>
        <translation>cette cible produit un seul fichier&#xa0;; &quot;to&quot; ne peut donc pas être un dossier</translation>
    </message>
    <message>
        <source>an atlas goes to a PNG file, such as sheet.png</source>
        <translation>un atlas s’écrit dans un fichier PNG, comme sheet.png</translation>
    </message>
    <message>
        <source>a project file is a JSON object</source>
        <translation>un fichier de projet est un objet JSON</translation>
    </message>
    <message>
        <source>&quot;version&quot; is a whole number from 1</source>
        <translation>&quot;version&quot; est un nombre entier à partir de 1</translation>
    </message>
    <message>
        <source>the project has version %1, and this Tilewright reads up to version %2</source>
        <translation>le projet est en version %1, et ce Tilewright lit jusqu’à la version %2</translation>
    </message>
    <message>
        <source>a project has no key &quot;%1&quot;</source>
        <translation>un projet n’a pas de clé &quot;%1&quot;</translation>
    </message>
    <message>
        <source>&quot;%1&quot; takes a text in quotes</source>
        <translation>&quot;%1&quot; attend un texte entre guillemets</translation>
    </message>
    <message>
        <source>&quot;%1&quot; takes a list of texts in quotes</source>
        <translation>&quot;%1&quot; attend une liste de textes entre guillemets</translation>
    </message>
    <message>
        <source>&quot;world&quot; gives each level&apos;s place, as in {&quot;cave&quot;: [0, 0]}</source>
        <translation>&quot;world&quot; donne la position de chaque niveau, comme dans {&quot;cave&quot;: [0, 0]}</translation>
    </message>
    <message>
        <source>the place of &quot;%1&quot; is [x, y], in whole cells up to the limit of %2</source>
        <translation>la position de «&#xa0;%1&#xa0;» est [x, y], en cellules entières dans la limite de %2</translation>
    </message>
    <message>
        <source>&quot;targets&quot; is a list</source>
        <translation>&quot;targets&quot; est une liste</translation>
    </message>
    <message>
        <source>a target is an object with &quot;of&quot;, &quot;format&quot; and &quot;to&quot;</source>
        <translation>une cible est un objet avec &quot;of&quot;, &quot;format&quot; et &quot;to&quot;</translation>
    </message>
    <message>
        <source>a target is &quot;of&quot; levels, boards, tiles or world, not &quot;%1&quot;</source>
        <translation>le &quot;of&quot; d’une cible est levels, boards, tiles ou world, et non «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>the levels of a world share a grid and a cell size</source>
        <translation>les niveaux d’un monde ont la même grille et la même taille de cellule</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has another grid than &quot;%2&quot;</source>
        <translation>«&#xa0;%1&#xa0;» a une autre grille que «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has cells of %2, but &quot;%3&quot; has cells of %4</source>
        <translation>«&#xa0;%1&#xa0;» a des cellules de %2, mais «&#xa0;%3&#xa0;» des cellules de %4</translation>
    </message>
    <message>
        <source>&quot;%1&quot; and &quot;%2&quot; overlap in the world, from (%3, %4)</source>
        <translation>«&#xa0;%1&#xa0;» et «&#xa0;%2&#xa0;» se chevauchent dans le monde, à partir de (%3, %4)</translation>
    </message>
    <message>
        <source>the world places &quot;%1&quot;, which is not a level of the project</source>
        <translation>le monde place «&#xa0;%1&#xa0;», qui n’est pas un niveau du projet</translation>
    </message>
    <message>
        <source>the layer of tiles holds no pieces of a sheet</source>
        <translation>le calque de tuiles ne contient aucune pièce de planche</translation>
    </message>
    <message>
        <source>paint it with an entry that has a &quot;sheet&quot;</source>
        <translation>peignez-le avec une entrée qui a un &quot;sheet&quot;</translation>
    </message>
    <message numerus="yes">
        <source>rules take their pieces from one sheet, so %n cell(s) with other art than %1 were left out</source>
        <translation>
            <numerusform>les règles tirent leurs pièces d’une seule planche&#xa0;; %n cellule d’un autre visuel que %1 a donc été omise</numerusform>
            <numerusform>les règles tirent leurs pièces d’une seule planche&#xa0;; %n cellules d’un autre visuel que %1 ont donc été omises</numerusform>
        </translation>
    </message>
    <message>
        <source>only the %1x%2 cells around the tiles are taken as the example</source>
        <translation>seules les %1x%2 cellules autour des tuiles servent d’exemple</translation>
    </message>
    <message>
        <source>the example is past the limit of 20,000 different neighbourhoods</source>
        <translation>l’exemple dépasse la limite de 20&#xa0;000 voisinages différents</translation>
    </message>
    <message>
        <source>the source should be the layer of plain values</source>
        <translation>la source devrait être le calque des valeurs brutes</translation>
    </message>
    <message>
        <source>top</source>
        <translation>haut</translation>
    </message>
    <message>
        <source>bottom</source>
        <translation>bas</translation>
    </message>
    <message>
        <source>left</source>
        <translation>gauche</translation>
    </message>
    <message>
        <source>right</source>
        <translation>droite</translation>
    </message>
    <message>
        <source>inner corner</source>
        <translation>coin intérieur</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>middle</source>
        <translation>milieu</translation>
    </message>
    <message>
        <source>there is no cell layer named &quot;%1&quot;</source>
        <translation>il n’y a pas de calque de cellules nommé «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>its cell layers are: %1</source>
        <translation>ses calques de cellules sont&#xa0;: %1</translation>
    </message>
    <message>
        <source>the values and the tiles must be on two different layers</source>
        <translation>les valeurs et les tuiles doivent être sur deux calques différents</translation>
    </message>
    <message>
        <source>the layers &quot;%1&quot; and &quot;%2&quot; do not have the same cells</source>
        <translation>les calques «&#xa0;%1&#xa0;» et «&#xa0;%2&#xa0;» n’ont pas les mêmes cellules</translation>
    </message>
    <message numerus="yes">
        <source>%n rule(s) reproduce %1 of the example&apos;s %2 cells</source>
        <translation>
            <numerusform>%n règle reproduit %1 des %2 cellules de l’exemple</numerusform>
            <numerusform>%n règles reproduisent %1 des %2 cellules de l’exemple</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, %2 of them as one of several choices</source>
        <translation>%1, dont %2 comme l’un de plusieurs choix</translation>
    </message>
    <message>
        <source>Tiles moved by %1, %2</source>
        <translation>Tuiles décalées de %1, %2</translation>
    </message>
    <message>
        <source>these tiles overlap so much that they would pass the limit on layers</source>
        <translation>ces tuiles se chevauchent tant qu’elles dépasseraient la limite de calques</translation>
    </message>
    <message>
        <source>a rule file must be a JSON object</source>
        <translation>un fichier de règles doit être un objet JSON</translation>
    </message>
    <message>
        <source>this is not a rule file: it has no &quot;rules&quot; list</source>
        <translation>ce n’est pas un fichier de règles&#xa0;: il n’y a pas de liste &quot;rules&quot;</translation>
    </message>
    <message>
        <source>the rules have no sheet to take pieces from</source>
        <translation>les règles n’ont pas de planche où prendre des pièces</translation>
    </message>
    <message>
        <source>add &quot;art&quot;: &quot;tiles.png&quot;, &quot;sheet&quot;: {&quot;size&quot;: [16, 16]}</source>
        <translation>ajoutez &quot;art&quot;: &quot;tiles.png&quot;, &quot;sheet&quot;: {&quot;size&quot;: [16, 16]}</translation>
    </message>
    <message>
        <source>this rule file has version %1, and this Tilewright reads up to version %2</source>
        <translation>ce fichier de règles est en version %1, et ce Tilewright lit jusqu’à la version %2</translation>
    </message>
    <message>
        <source>&quot;sets&quot; must name lists of values, as in {&quot;solid&quot;: [1, 2]}</source>
        <translation>&quot;sets&quot; doit nommer des listes de valeurs, comme dans {&quot;solid&quot;: [1, 2]}</translation>
    </message>
    <message>
        <source>&quot;optional&quot; must list the names of groups</source>
        <translation>&quot;optional&quot; doit lister des noms de groupes</translation>
    </message>
    <message>
        <source>&quot;rules&quot; must be a list</source>
        <translation>&quot;rules&quot; doit être une liste</translation>
    </message>
    <message>
        <source>a rule must be a JSON object</source>
        <translation>une règle doit être un objet JSON</translation>
    </message>
    <message>
        <source>a rule needs both &quot;when&quot; and &quot;put&quot;</source>
        <translation>une règle exige à la fois &quot;when&quot; et &quot;put&quot;</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a number from 0 to %2</source>
        <translation>&quot;%1&quot; doit être un nombre de 0 à %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be [x, y], two whole numbers from %2 to %3</source>
        <translation>&quot;%1&quot; doit être [x, y], deux nombres entiers de %2 à %3</translation>
    </message>
    <message>
        <source>&quot;when&quot; must be an odd square of up to 9x9, such as 3 rows of 3 tokens</source>
        <translation>&quot;when&quot; doit être un carré de côté impair, jusqu’à 9x9, comme 3 lignes de 3 symboles</translation>
    </message>
    <message numerus="yes">
        <source>%1, but it has %n row(s)</source>
        <translation>
            <numerusform>%1, mais il a %n ligne</numerusform>
            <numerusform>%1, mais il a %n lignes</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, and the row &quot;%2&quot; does not fit</source>
        <translation>%1, et la ligne «&#xa0;%2&#xa0;» ne convient pas</translation>
    </message>
    <message>
        <source>in &quot;when&quot;, a &quot;!&quot; must be followed by a value, a set or &quot;*&quot;</source>
        <translation>dans &quot;when&quot;, un &quot;!&quot; doit être suivi d’une valeur, d’un ensemble ou de &quot;*&quot;</translation>
    </message>
    <message>
        <source>&quot;put&quot; must list pieces by their numbers from 0, or stamps such as [4, 5]</source>
        <translation>&quot;put&quot; doit lister des pièces par leur numéro à partir de 0, ou des tampons comme [4, 5]</translation>
    </message>
    <message>
        <source>&quot;jitter&quot; must be [[least x, most x], [least y, most y]], in whole pixels</source>
        <translation>&quot;jitter&quot; doit être [[x min., x max.], [y min., y max.]], en pixels entiers</translation>
    </message>
    <message>
        <source>&quot;pivot&quot; must be [x, y], two numbers from 0 to 1</source>
        <translation>&quot;pivot&quot; doit être [x, y], deux nombres de 0 à 1</translation>
    </message>
    <message>
        <source>Rule %1</source>
        <translation>Règle %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a set nor a value of the legend</source>
        <translation>«&#xa0;%1&#xa0;» n’est ni un ensemble ni une valeur de la légende</translation>
    </message>
    <message>
        <source>add it to &quot;sets&quot;, or give an entry that value</source>
        <translation>ajoutez-le à &quot;sets&quot;, ou donnez cette valeur à une entrée</translation>
    </message>
    <message>
        <source>piece %1 is past the end of the sheet, so it draws nothing</source>
        <translation>la pièce %1 est au-delà de la fin de la planche et ne dessine donc rien</translation>
    </message>
    <message>
        <source>the sheet&apos;s pieces are numbered from 0 to %1</source>
        <translation>les pièces de la planche sont numérotées de 0 à %1</translation>
    </message>
    <message>
        <source>this script names &quot;%1&quot;</source>
        <translation>ce script cite «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>scripts are not changed, so correct it by hand</source>
        <translation>les scripts ne sont pas modifiés&#xa0;; corrigez-le à la main</translation>
    </message>
    <message numerus="yes">
        <source>%1, and the like in %n tile(s)</source>
        <translation>
            <numerusform>%1, et de même dans %n tuile</numerusform>
            <numerusform>%1, et de même dans %n tuiles</numerusform>
        </translation>
    </message>
    <message>
        <source>the new group&apos;s pictures have other names, so put resample_elements after %1</source>
        <translation>les images du nouveau groupe ont d’autres noms&#xa0;; mettez donc resample_elements après %1</translation>
    </message>
    <message>
        <source>this is not a picture or a folder inside Elements, Grounds or Borders</source>
        <translation>ce n’est ni une image ni un dossier dans Elements, Grounds ou Borders</translation>
    </message>
    <message>
        <source>give a path such as Elements/Pack/Group/Name.png</source>
        <translation>donnez un chemin comme Elements/Pack/Groupe/Nom.png</translation>
    </message>
    <message>
        <source>a folder cannot take a picture&apos;s name</source>
        <translation>un dossier ne peut pas prendre un nom d’image</translation>
    </message>
    <message>
        <source>a picture&apos;s name must end in .png</source>
        <translation>le nom d’une image doit se terminer par .png</translation>
    </message>
    <message>
        <source>an identifier cannot hold this name</source>
        <translation>un identifiant ne peut pas contenir ce nom</translation>
    </message>
    <message>
        <source>art cannot move between Elements, Grounds and Borders</source>
        <translation>un visuel ne peut pas être déplacé entre Elements, Grounds et Borders</translation>
    </message>
    <message>
        <source>this name exists already</source>
        <translation>ce nom existe déjà</translation>
    </message>
    <message>
        <source>choose another</source>
        <translation>choisissez-en un autre</translation>
    </message>
    <message>
        <source>a folder cannot move into itself</source>
        <translation>un dossier ne peut pas être déplacé dans lui-même</translation>
    </message>
    <message>
        <source>correct this first, since the tile may use the art</source>
        <translation>corrigez d’abord ceci, car la tuile utilise peut-être le visuel</translation>
    </message>
    <message>
        <source>the new group has another bottom-offset, which would change what is in front in this tile</source>
        <translation>le nouveau groupe a un autre bottom-offset, ce qui changerait ce qui est devant dans cette tuile</translation>
    </message>
    <message>
        <source>move the picture to a new group, or to one with the same meta.txt</source>
        <translation>déplacez l’image vers un nouveau groupe, ou vers un groupe au même meta.txt</translation>
    </message>
    <message>
        <source>cannot move this to %1</source>
        <translation>impossible de déplacer ceci vers %1</translation>
    </message>
    <message>
        <source>cannot keep a copy of this file for Undo, so nothing was changed</source>
        <translation>impossible de garder une copie de ce fichier pour l’annulation&#xa0;; rien n’a donc été modifié</translation>
    </message>
    <message>
        <source>make room in the folder for temporary files</source>
        <translation>libérez de la place dans le dossier des fichiers temporaires</translation>
    </message>
    <message>
        <source>this file has changed since, so it stays as it is</source>
        <translation>ce fichier a changé depuis&#xa0;; il reste donc tel quel</translation>
    </message>
    <message>
        <source>cannot remove the file</source>
        <translation>impossible de supprimer le fichier</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be a name</source>
        <translation>«&#xa0;%1&#xa0;» ne peut pas être un nom</translation>
    </message>
    <message>
        <source>leave out %1 and dots at either end</source>
        <translation>omettez %1 et les points au début ou à la fin</translation>
    </message>
    <message>
        <source>cannot move this to the trash</source>
        <translation>impossible de mettre ceci à la corbeille</translation>
    </message>
    <message>
        <source>delete it in your file manager</source>
        <translation>supprimez-le dans votre gestionnaire de fichiers</translation>
    </message>
    <message numerus="yes">
        <source>no tile uses %n picture(s): %1</source>
        <translation>
            <numerusform>%n image n’est utilisée par aucune tuile&#xa0;: %1</numerusform>
            <numerusform>%n images ne sont utilisées par aucune tuile&#xa0;: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Arrange Pieces</source>
        <translation>Disposer les pièces</translation>
    </message>
    <message>
        <source>Its colour</source>
        <translation>Sa couleur</translation>
    </message>
    <message>
        <source>List values with commas between them, and text in quotes.</source>
        <translation>Séparez les valeurs par des virgules, et mettez le texte entre guillemets.</translation>
    </message>
    <message>
        <source>Change Joins</source>
        <translation>Modifier les raccords</translation>
    </message>
    <message>
        <source>Joins values</source>
        <translation>Se raccorde à</translation>
    </message>
    <message>
        <source>Only itself</source>
        <translation>Elle-même</translation>
    </message>
    <message>
        <source>The values of other entries that count as neighbours, such as 2, 5</source>
        <translation>Les valeurs des autres entrées qui comptent comme voisines, comme 2, 5</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Rien</translation>
    </message>
    <message>
        <source>Change What Lies Under</source>
        <translation>Modifier le dessous</translation>
    </message>
    <message>
        <source>Under it</source>
        <translation>Dessous</translation>
    </message>
    <message>
        <source>An entry to draw first, such as the sky behind spikes</source>
        <translation>Une entrée à dessiner d’abord, comme le ciel derrière des pics</translation>
    </message>
    <message>
        <source>Isometric</source>
        <translation>Isométrique</translation>
    </message>
    <message>
        <source>Staggered rows</source>
        <translation>Lignes décalées</translation>
    </message>
    <message>
        <source>Staggered columns</source>
        <translation>Colonnes décalées</translation>
    </message>
    <message>
        <source>Shifted lines</source>
        <translation>Rangées décalées</translation>
    </message>
    <message>
        <source>Odd</source>
        <translation>Impaires</translation>
    </message>
    <message>
        <source>Even</source>
        <translation>Paires</translation>
    </message>
    <message>
        <source>Change Stagger</source>
        <translation>Modifier le décalage</translation>
    </message>
    <message>
        <source>Hex side</source>
        <translation>Côté hex.</translation>
    </message>
    <message>
        <source>Half a cell</source>
        <translation>Demi-cellule</translation>
    </message>
    <message>
        <source>Change Hex Side</source>
        <translation>Modifier le côté de l’hexagone</translation>
    </message>
    <message>
        <source>The length of a hex&apos;s flat side, in pixels</source>
        <translation>La longueur du côté plat d’un hexagone, en pixels</translation>
    </message>
    <message>
        <source>Quarters (2x3)</source>
        <translation>Quarts (2x3)</translation>
    </message>
    <message>
        <source>Corners (4x4)</source>
        <translation>Coins (4x4)</translation>
    </message>
    <message>
        <source>Hex (8x8)</source>
        <translation>Hex. (8x8)</translation>
    </message>
    <message>
        <source>Arrange Pieces…</source>
        <translation>Disposer les pièces…</translation>
    </message>
    <message>
        <source>Change Anchor</source>
        <translation>Modifier l’ancrage</translation>
    </message>
    <message>
        <source>The point of the art that goes on the same point of its cell</source>
        <translation>Le point du visuel qui se place sur le même point de sa cellule</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>Décalage</translation>
    </message>
    <message>
        <source>Move Art</source>
        <translation>Déplacer le visuel</translation>
    </message>
    <message>
        <source>Can be turned</source>
        <translation>Orientable</translation>
    </message>
    <message>
        <source>Change Flips</source>
        <translation>Modifier les retournements</translation>
    </message>
    <message>
        <source>Keep each cell&apos;s flips and turns in its alpha</source>
        <translation>Garder les retournements et rotations de chaque cellule dans son alpha</translation>
    </message>
    <message>
        <source>Colour key</source>
        <translation>Couleur clé</translation>
    </message>
    <message>
        <source>Make one colour of the art transparent</source>
        <translation>Rendre transparente une couleur du visuel</translation>
    </message>
    <message>
        <source>Change Colour Key</source>
        <translation>Modifier la couleur clé</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Dessinée</translation>
    </message>
    <message>
        <source>Change Drawing</source>
        <translation>Modifier le dessin</translation>
    </message>
    <message>
        <source>Whether the art view and pictures show this entry</source>
        <translation>Indique si la vue des visuels et les images montrent cette entrée</translation>
    </message>
    <message>
        <source>Scale Tile Files to this many pixels wide, and in a version 2 legend all art</source>
        <translation>Ramener à cette largeur en pixels les fichiers de tuile et, dans une légende de version 2, tous les visuels</translation>
    </message>
    <message>
        <source>Fill the picture with a colour, behind all layers</source>
        <translation>Remplir l’image d’une couleur, derrière tous les calques</translation>
    </message>
    <message>
        <source>Change Background</source>
        <translation>Modifier le fond</translation>
    </message>
    <message>
        <source>Blending</source>
        <translation>Mélange</translation>
    </message>
    <message>
        <source>Linear light</source>
        <translation>Lumière linéaire</translation>
    </message>
    <message>
        <source>sRGB, as engines do</source>
        <translation>sRGB, comme les moteurs</translation>
    </message>
    <message>
        <source>Change Blending</source>
        <translation>Modifier le mélange</translation>
    </message>
    <message>
        <source>How soft edges and half-transparent layers are mixed</source>
        <translation>Comment les bords doux et les calques semi-transparents sont mélangés</translation>
    </message>
    <message>
        <source>Edit Types</source>
        <translation>Modifier les types</translation>
    </message>
    <message>
        <source>Nu&amp;dge</source>
        <translation>Dé&amp;caler</translation>
    </message>
    <message>
        <source>Kind of new links</source>
        <translation>Genre des nouveaux liens</translation>
    </message>
    <message>
        <source>Kind, such as ladder</source>
        <translation>Genre, comme échelle</translation>
    </message>
    <message>
        <source>One way</source>
        <translation>Sens unique</translation>
    </message>
    <message>
        <source>Region %1: %2</source>
        <translation>Région %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Noir</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Blanc</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>Gris</translation>
    </message>
    <message>
        <source>Brown</source>
        <translation>Marron</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Orange</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Jaune</translation>
    </message>
    <message>
        <source>Cyan</source>
        <translation>Cyan</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Violet</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Rose</translation>
    </message>
    <message>
        <source>Read as Regions</source>
        <translation>Lire comme régions</translation>
    </message>
    <message>
        <source>Take %1 as the Track</source>
        <translation>Prendre %1 comme tracé</translation>
    </message>
    <message>
        <source>An open route ends at the square nearest to this x, y</source>
        <translation>Un parcours ouvert finit à la case la plus proche de ce point x, y</translation>
    </message>
    <message>
        <source>Read a map in which each colour is a country or a province</source>
        <translation>Lire une carte où chaque couleur est un pays ou une province</translation>
    </message>
    <message>
        <source>The colour of a drawn track, or of the borders between regions, as rrggbb</source>
        <translation>La couleur d’un tracé, ou des frontières entre régions, en rrggbb</translation>
    </message>
    <message>
        <source>Give each square an id that stays with it. Links and fields always do.</source>
        <translation>Donner à chaque case un id permanent. C’est toujours le cas avec des liens ou des champs.</translation>
    </message>
    <message numerus="yes">
        <source>%n region(s)</source>
        <translation>
            <numerusform>%n région</numerusform>
            <numerusform>%n régions</numerusform>
        </translation>
    </message>
    <message>
        <source>Region %1</source>
        <translation>Région %1</translation>
    </message>
    <message>
        <source>square %1</source>
        <translation>case %1</translation>
    </message>
    <message>
        <source>Remove the link with %1</source>
        <translation>Supprimer le lien avec %1</translation>
    </message>
    <message>
        <source>Both ways</source>
        <translation>Deux sens</translation>
    </message>
    <message>
        <source>To there</source>
        <translation>Aller</translation>
    </message>
    <message>
        <source>From there</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Genre</translation>
    </message>
    <message>
        <source>Borders on</source>
        <translation>Limitrophe de</translation>
    </message>
    <message>
        <source>Neighbours</source>
        <translation>Voisines</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>Liens</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>Id</translation>
    </message>
    <message>
        <source>End Here</source>
        <translation>Finir ici</translation>
    </message>
    <message>
        <source>Set End</source>
        <translation>Définir la fin</translation>
    </message>
    <message>
        <source>Link Squares</source>
        <translation>Lier des cases</translation>
    </message>
    <message>
        <source>Remove Link</source>
        <translation>Supprimer le lien</translation>
    </message>
    <message>
        <source>Drag from a square to another, or click both: link them · Right click on a link, or right drag: unlink</source>
        <translation>Glisser d’une case à une autre, ou cliquer sur les deux&#xa0;: lier · Clic droit sur un lien, ou glisser droit&#xa0;: délier</translation>
    </message>
    <message>
        <source>Regions have no route to put in order</source>
        <translation>Les régions n’ont pas de parcours à ordonner</translation>
    </message>
    <message>
        <source>&amp;Project</source>
        <translation>P&amp;rojet</translation>
    </message>
    <message>
        <source>There is unsaved work on %1 (%2) from the computer %3, where Tilewright may still be running.</source>
        <translation>Il existe du travail non enregistré sur %1 (%2), venant de l’ordinateur %3, où Tilewright est peut-être encore ouvert.</translation>
    </message>
    <message>
        <source>%1 has newer edits that are not saved.</source>
        <translation>%1 a des modifications plus récentes non enregistrées.</translation>
    </message>
    <message>
        <source>Restoring replaces them with the recovered ones.</source>
        <translation>La restauration les remplace par celles qui ont été récupérées.</translation>
    </message>
    <message>
        <source>Keep the Newer Edits</source>
        <translation>Garder les plus récentes</translation>
    </message>
    <message>
        <source>%1 (default)</source>
        <translation>%1 (par défaut)</translation>
    </message>
    <message>
        <source>Required</source>
        <translation>Requis</translation>
    </message>
    <message>
        <source>Not set</source>
        <translation>Non défini</translation>
    </message>
    <message>
        <source>Click the target of %1</source>
        <translation>Cliquer sur la cible de %1</translation>
    </message>
    <message>
        <source>Click the points of %1</source>
        <translation>Cliquer sur les points de %1</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>Mixte</translation>
    </message>
    <message>
        <source>Add field</source>
        <translation>Ajouter un champ</translation>
    </message>
    <message>
        <source>Its name</source>
        <translation>Son nom</translation>
    </message>
    <message>
        <source>Yes or no</source>
        <translation>Oui ou non</translation>
    </message>
    <message>
        <source>Whole number</source>
        <translation>Nombre entier</translation>
    </message>
    <message>
        <source>Several lines</source>
        <translation>Plusieurs lignes</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>Choix</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Fichier</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Point</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Points</translation>
    </message>
    <message>
        <source>Link to an object</source>
        <translation>Lien vers un objet</translation>
    </message>
    <message>
        <source>a type needs a name</source>
        <translation>un type doit avoir un nom</translation>
    </message>
    <message>
        <source>there is already a type called &quot;%1&quot;</source>
        <translation>il existe déjà un type nommé «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>there is already a field called &quot;%1&quot;</source>
        <translation>il existe déjà un champ nommé «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>there is already a value called &quot;%1&quot;</source>
        <translation>il existe déjà une valeur nommée «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>a choice needs at least one value</source>
        <translation>un choix exige au moins une valeur</translation>
    </message>
    <message>
        <source>This type describes the properties of a level as a whole.</source>
        <translation>Ce type décrit les propriétés d’un niveau dans son ensemble.</translation>
    </message>
    <message>
        <source>Marker colour</source>
        <translation>Couleur marqueur</translation>
    </message>
    <message>
        <source>Of a new object, in cells</source>
        <translation>Celle d’un nouvel objet, en cellules</translation>
    </message>
    <message>
        <source>Godot scene</source>
        <translation>Scène Godot</translation>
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
        <translation>Ajouter une valeur</translation>
    </message>
    <message>
        <source>Value %1</source>
        <translation>Valeur %1</translation>
    </message>
    <message>
        <source>Remove value %1</source>
        <translation>Supprimer la valeur %1</translation>
    </message>
    <message>
        <source>Leads to</source>
        <translation>Mène à</translation>
    </message>
    <message>
        <source>Any type</source>
        <translation>Tout type</translation>
    </message>
    <message>
        <source>Field of %1</source>
        <translation>Champ de %1</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>Contient</translation>
    </message>
    <message>
        <source>A list</source>
        <translation>Une liste</translation>
    </message>
    <message>
        <source>Types and their fields</source>
        <translation>Les types et leurs champs</translation>
    </message>
    <message>
        <source>Add Type</source>
        <translation>Ajouter un type</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Move Up</source>
        <translation>Monter</translation>
    </message>
    <message>
        <source>Move Down</source>
        <translation>Descendre</translation>
    </message>
    <message>
        <source>Object Types</source>
        <translation>Types d’objets</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Appliquer</translation>
    </message>
    <message>
        <source>A type says what its objects hold, such as a sign&apos;s text or the door that a switch opens. Add one to begin.</source>
        <translation>Un type définit ce que contiennent ses objets, comme le texte d’un panneau ou la porte qu’ouvre un interrupteur. Ajoutez-en un pour commencer.</translation>
    </message>
    <message>
        <source>%1 (list)</source>
        <translation>%1 (liste)</translation>
    </message>
    <message>
        <source>Whole colours</source>
        <translation>Couleurs entières</translation>
    </message>
    <message>
        <source>Duplicate Entry</source>
        <translation>Dupliquer l’entrée</translation>
    </message>
    <message>
        <source>Tilewright never overwrites a PHP legend, a palette or a table, so the edits go to a JSON file. Builds that name %1 will miss them.</source>
        <translation>Tilewright n’écrase jamais une légende PHP, une palette ou un tableau&#xa0;; les modifications vont donc dans un fichier JSON. Les générations qui utilisent %1 ne les auront pas.</translation>
    </message>
    <message>
        <source>Legends, palettes and tables</source>
        <translation>Légendes, palettes et tableaux</translation>
    </message>
    <message>
        <source>Which of the range the brush paints, counted from 0</source>
        <translation>L’élément de la plage que peint le pinceau, compté à partir de 0</translation>
    </message>
    <message>
        <source>Piece&apos;s role</source>
        <translation>Rôle de la pièce</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rôle</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>Solide</translation>
    </message>
    <message>
        <source>Platform</source>
        <translation>Plateforme</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Échelle</translation>
    </message>
    <message>
        <source>Hazard</source>
        <translation>Danger</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Arrivée</translation>
    </message>
    <message>
        <source>Pickup</source>
        <translation>Bonus</translation>
    </message>
    <message>
        <source>Key</source>
        <comment>opens a door</comment>
        <translation>Clé</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>Porte</translation>
    </message>
    <message>
        <source>Spring</source>
        <translation>Ressort</translation>
    </message>
    <message>
        <source>Portal</source>
        <translation>Portail</translation>
    </message>
    <message>
        <source>What it does to the player, when the level is played or checked</source>
        <translation>Son effet sur le joueur, quand le niveau est joué ou vérifié</translation>
    </message>
    <message>
        <source>Piece&apos;s lock</source>
        <translation>Serrure de la pièce</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Serrure</translation>
    </message>
    <message>
        <source>A key opens the doors that have the same word here</source>
        <translation>Une clé ouvre les portes qui ont ici le même mot</translation>
    </message>
    <message>
        <source>Piece&apos;s power</source>
        <translation>Force de la pièce</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Force</translation>
    </message>
    <message>
        <source>Twice a jump</source>
        <translation>Deux fois un saut</translation>
    </message>
    <message>
        <source>How many cells a jump from it rises</source>
        <translation>Hauteur en cellules d’un saut depuis cet élément</translation>
    </message>
    <message>
        <source>Change Role</source>
        <translation>Modifier le rôle</translation>
    </message>
    <message>
        <source>Change Movement</source>
        <translation>Modifier le déplacement</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Jeu</translation>
    </message>
    <message>
        <source>Movement</source>
        <translation>Déplacement</translation>
    </message>
    <message>
        <source>Top-down</source>
        <translation>Vue de dessus</translation>
    </message>
    <message>
        <source>Platformer</source>
        <translation>Plateforme</translation>
    </message>
    <message>
        <source>With a movement and roles, a level can be played and is checked for a way to its goal</source>
        <translation>Avec un déplacement et des rôles, un niveau est jouable, et l’existence d’un chemin vers l’arrivée est vérifiée</translation>
    </message>
    <message>
        <source>Diagonal steps</source>
        <translation>Pas en diagonale</translation>
    </message>
    <message>
        <source>Jump height</source>
        <translation>Hauteur de saut</translation>
    </message>
    <message>
        <source>The highest ledge that can be reached, in cells</source>
        <translation>Le plus haut rebord accessible, en cellules</translation>
    </message>
    <message>
        <source>Jump distance</source>
        <translation>Longueur de saut</translation>
    </message>
    <message>
        <source>The widest gap that can be crossed, in cells</source>
        <translation>Le plus large vide franchissable, en cellules</translation>
    </message>
    <message>
        <source>Player height</source>
        <translation>Taille du joueur</translation>
    </message>
    <message>
        <source>In cells</source>
        <translation>En cellules</translation>
    </message>
    <message numerus="yes">
        <source>%n object(s) lay outside and went too</source>
        <translation>
            <numerusform>%n objet était à l’extérieur et a aussi été supprimé</numerusform>
            <numerusform>%n objets étaient à l’extérieur et ont aussi été supprimés</numerusform>
        </translation>
    </message>
    <message>
        <source>Parallax</source>
        <translation>Parallaxe</translation>
    </message>
    <message>
        <source>Tell Close Colours Apart</source>
        <translation>Distinguer les couleurs proches</translation>
    </message>
    <message>
        <source>Select on All Layers</source>
        <translation>Sélectionner sur tous les calques</translation>
    </message>
    <message>
        <source>All layers</source>
        <translation>Tous les calques</translation>
    </message>
    <message>
        <source>Scatter the Stamp&apos;s Cells</source>
        <translation>Disperser les cellules du tampon</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was skipped, because another tab has since changed those rules.</source>
        <translation>«&#xa0;%1&#xa0;» a été ignoré, car un autre onglet a modifié ces règles depuis.</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was left as it is, because another tab has since changed that part of the legend.</source>
        <translation>«&#xa0;%1&#xa0;» a été laissé tel quel, car un autre onglet a modifié cette partie de la légende depuis.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was left as it is, because %2 was edited since.</source>
        <translation>«&#xa0;%1&#xa0;» a été laissé tel quel, car %2 a été modifié depuis.</translation>
    </message>
    <message>
        <source>Looking through the other levels</source>
        <translation>Examen des autres niveaux</translation>
    </message>
    <message>
        <source>Choose a Picture</source>
        <translation>Choisir une image</translation>
    </message>
    <message>
        <source>New Picture Layer</source>
        <translation>Nouveau calque d’image</translation>
    </message>
    <message>
        <source>New Cell Layer</source>
        <translation>Nouveau calque de cellules</translation>
    </message>
    <message>
        <source>New Object Layer</source>
        <translation>Nouveau calque d’objets</translation>
    </message>
    <message>
        <source>New Picture Layer…</source>
        <translation>Nouveau calque d’image…</translation>
    </message>
    <message>
        <source>Remove Layer</source>
        <translation>Supprimer le calque</translation>
    </message>
    <message>
        <source>Merge Down</source>
        <translation>Fusionner vers le bas</translation>
    </message>
    <message>
        <source>Make Main Layer</source>
        <translation>Définir comme calque principal</translation>
    </message>
    <message>
        <source>Duplicate Layer</source>
        <translation>Dupliquer le calque</translation>
    </message>
    <message>
        <source>Rename Layer</source>
        <translation>Renommer le calque</translation>
    </message>
    <message>
        <source>Raise Layer</source>
        <translation>Monter le calque</translation>
    </message>
    <message>
        <source>Lower Layer</source>
        <translation>Descendre le calque</translation>
    </message>
    <message>
        <source>Go to the Layer Above</source>
        <translation>Aller au calque du dessus</translation>
    </message>
    <message>
        <source>Go to the Layer Below</source>
        <translation>Aller au calque du dessous</translation>
    </message>
    <message>
        <source>Hide Layer</source>
        <translation>Masquer le calque</translation>
    </message>
    <message>
        <source>Lock Layer</source>
        <translation>Verrouiller le calque</translation>
    </message>
    <message>
        <source>Layer Properties…</source>
        <translation>Propriétés du calque…</translation>
    </message>
    <message>
        <source>Level Properties…</source>
        <translation>Propriétés du niveau…</translation>
    </message>
    <message>
        <source>Dim Other Layers</source>
        <translation>Estomper les autres calques</translation>
    </message>
    <message>
        <source>Change the Layer&apos;s Legend</source>
        <translation>Changer la légende du calque</translation>
    </message>
    <message>
        <source>The level&apos;s</source>
        <translation>Celle du niveau</translation>
    </message>
    <message>
        <source>A legend for this layer alone</source>
        <translation>Une légende pour ce seul calque</translation>
    </message>
    <message>
        <source>Not saved yet</source>
        <translation>Pas encore enregistré</translation>
    </message>
    <message>
        <source>%1 (read-only)</source>
        <translation>%1 (lecture seule)</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Image</translation>
    </message>
    <message>
        <source>Change Picture</source>
        <translation>Changer d’image</translation>
    </message>
    <message>
        <source>Change Repeating</source>
        <translation>Modifier la répétition</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Image</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>Répéter</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Non</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>En largeur</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>En hauteur</translation>
    </message>
    <message>
        <source>Properties for the game</source>
        <translation>Propriétés pour le jeu</translation>
    </message>
    <message>
        <source>An object type named &quot;level&quot; gives them types and defaults.</source>
        <translation>Un type d’objet nommé &quot;level&quot; leur donne des types et des valeurs par défaut.</translation>
    </message>
    <message>
        <source>A layer needs a name</source>
        <translation>Un calque doit avoir un nom</translation>
    </message>
    <message>
        <source>Another layer is called &quot;%1&quot;</source>
        <translation>Un autre calque s’appelle «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Move Layer</source>
        <translation>Déplacer le calque</translation>
    </message>
    <message>
        <source>Change Opacity</source>
        <translation>Modifier l’opacité</translation>
    </message>
    <message>
        <source>Show Layer</source>
        <translation>Afficher le calque</translation>
    </message>
    <message>
        <source>Unlock Layer</source>
        <translation>Déverrouiller le calque</translation>
    </message>
    <message>
        <source>Shift Layer</source>
        <translation>Décaler le calque</translation>
    </message>
    <message>
        <source>Change Parallax</source>
        <translation>Modifier la parallaxe</translation>
    </message>
    <message>
        <source>Layer name</source>
        <translation>Nom du calque</translation>
    </message>
    <message>
        <source>Opacity %</source>
        <translation>Opacité&#xa0;%</translation>
    </message>
    <message>
        <source>In pixels, across and down</source>
        <translation>En pixels, à l’horizontale et à la verticale</translation>
    </message>
    <message>
        <source>Parallax %</source>
        <translation>Parallaxe&#xa0;%</translation>
    </message>
    <message>
        <source>How fast the layer scrolls, across and down. At 100 it moves with the level, and at 0 it stands still.</source>
        <translation>Vitesse de défilement du calque, à l’horizontale et à la verticale. À 100, il suit le niveau&#xa0;; à 0, il reste immobile.</translation>
    </message>
    <message>
        <source>Layer Properties</source>
        <translation>Propriétés du calque</translation>
    </message>
    <message>
        <source>Level Properties</source>
        <translation>Propriétés du niveau</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Images</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>Cellules</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Objets</translation>
    </message>
    <message>
        <source>main layer</source>
        <translation>calque principal</translation>
    </message>
    <message>
        <source>hidden</source>
        <translation>masqué</translation>
    </message>
    <message>
        <source>locked</source>
        <translation>verrouillé</translation>
    </message>
    <message>
        <source>read-only</source>
        <translation>lecture seule</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Calques</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>Opacité</translation>
    </message>
    <message>
        <source>New Layer</source>
        <translation>Nouveau calque</translation>
    </message>
    <message>
        <source>In art and in pictures, %1 hides the layers behind it.</source>
        <translation>Dans les visuels et les images, %1 cache les calques situés derrière.</translation>
    </message>
    <message>
        <source>Do Not Draw %1</source>
        <translation>Ne pas dessiner %1</translation>
    </message>
    <message>
        <source>This image is a layer of %1.</source>
        <translation>Cette image est un calque de %1.</translation>
    </message>
    <message>
        <source>Open the Level</source>
        <translation>Ouvrir le niveau</translation>
    </message>
    <message>
        <source>There are no objects to paste</source>
        <translation>Il n’y a aucun objet à coller</translation>
    </message>
    <message>
        <source>Flip Objects</source>
        <translation>Retourner des objets</translation>
    </message>
    <message>
        <source>Rotate Objects</source>
        <translation>Pivoter des objets</translation>
    </message>
    <message>
        <source>Delete Objects</source>
        <translation>Supprimer des objets</translation>
    </message>
    <message>
        <source>The layer &quot;%1&quot; is locked.</source>
        <translation>Le calque «&#xa0;%1&#xa0;» est verrouillé.</translation>
    </message>
    <message>
        <source>The layer &quot;%1&quot; is hidden.</source>
        <translation>Le calque «&#xa0;%1&#xa0;» est masqué.</translation>
    </message>
    <message>
        <source>The selected objects are on a locked layer</source>
        <translation>Les objets sélectionnés sont sur un calque verrouillé</translation>
    </message>
    <message>
        <source>Snapping</source>
        <translation>Magnétisme</translation>
    </message>
    <message>
        <source>Snap to cells</source>
        <translation>Aux cellules</translation>
    </message>
    <message>
        <source>Snap to halves</source>
        <translation>Aux demi-cellules</translation>
    </message>
    <message>
        <source>No snapping</source>
        <translation>Sans magnétisme</translation>
    </message>
    <message>
        <source>Shape of new objects</source>
        <translation>Forme des nouveaux objets</translation>
    </message>
    <message>
        <source>Select the Same Type</source>
        <translation>Sélectionner le même type</translation>
    </message>
    <message>
        <source>Lift onto an Object Layer</source>
        <translation>Extraire vers un calque d’objets</translation>
    </message>
    <message>
        <source>Lift Object</source>
        <translation>Extraire l’objet</translation>
    </message>
    <message>
        <source>Resize Object</source>
        <translation>Redimensionner l’objet</translation>
    </message>
    <message>
        <source>Rotate Object</source>
        <translation>Pivoter l’objet</translation>
    </message>
    <message>
        <source>Add Point</source>
        <translation>Ajouter un point</translation>
    </message>
    <message>
        <source>Move Point</source>
        <translation>Déplacer le point</translation>
    </message>
    <message>
        <source>Remove Point</source>
        <translation>Supprimer le point</translation>
    </message>
    <message>
        <source>Filter by type, id, layer or field</source>
        <translation>Filtrer par type, id, calque ou champ</translation>
    </message>
    <message>
        <source>This level has no placed objects. Add some with Place Objects.</source>
        <translation>Ce niveau n’a aucun objet placé. Ajoutez-en avec Placer des objets.</translation>
    </message>
    <message>
        <source>No object matches.</source>
        <translation>Aucun objet ne correspond.</translation>
    </message>
    <message>
        <source>Click each corner. A double click, Enter or the right button ends the shape.</source>
        <translation>Cliquez sur chaque sommet. Un double-clic, Entrée ou le bouton droit termine la forme.</translation>
    </message>
    <message>
        <source>Click to place, or drag to give a size. The right button removes an object.</source>
        <translation>Cliquez pour placer, ou glissez pour donner une taille. Le bouton droit supprime un objet.</translation>
    </message>
    <message>
        <source>Place Object</source>
        <translation>Placer un objet</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>Rotation</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Forme</translation>
    </message>
    <message>
        <source>Move to Layer</source>
        <translation>Déplacer vers le calque</translation>
    </message>
    <message>
        <source>Own art</source>
        <translation>Visuel propre</translation>
    </message>
    <message>
        <source>Its type&apos;s</source>
        <translation>Celui du type</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation>Polygone</translation>
    </message>
    <message>
        <source>Choose a type and click to place an object, or select one to set its fields.</source>
        <translation>Choisissez un type et cliquez pour placer un objet, ou sélectionnez-en un pour définir ses champs.</translation>
    </message>
    <message>
        <source>Painted object</source>
        <translation>Objet peint</translation>
    </message>
    <message numerus="yes">
        <source>%n object(s)</source>
        <translation>
            <numerusform>%n objet</numerusform>
            <numerusform>%n objets</numerusform>
        </translation>
    </message>
    <message>
        <source>Object #%1</source>
        <translation>Objet #%1</translation>
    </message>
    <message>
        <source>Edit the type…</source>
        <translation>Modifier le type…</translation>
    </message>
    <message>
        <source>Setting a field lifts it out of its cells onto an object layer.</source>
        <translation>Définir un champ l’extrait de ses cellules vers un calque d’objets.</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>On the layer %1</source>
        <translation>Sur le calque %1</translation>
    </message>
    <message>
        <source>Click the target of %1. Esc ends it.</source>
        <translation>Cliquez sur la cible de %1. Échap pour terminer.</translation>
    </message>
    <message>
        <source>Click the points of %1. Esc ends it.</source>
        <translation>Cliquez sur les points de %1. Échap pour terminer.</translation>
    </message>
    <message>
        <source>There is no object here</source>
        <translation>Il n’y a pas d’objet ici</translation>
    </message>
    <message>
        <source>There is no %1 here</source>
        <translation>Il n’y a pas de %1 ici</translation>
    </message>
    <message>
        <source>Click or drag a box to select. Drag to move, with Ctrl off the grid. Double-click a point to remove it.</source>
        <translation>Cliquez ou tracez un cadre pour sélectionner. Glissez pour déplacer, hors grille avec Ctrl. Double-cliquez sur un point pour le supprimer.</translation>
    </message>
    <message>
        <source>Move Objects</source>
        <translation>Déplacer des objets</translation>
    </message>
    <message>
        <source>Looking through the game&apos;s levels</source>
        <translation>Examen des niveaux du jeu</translation>
    </message>
    <message>
        <source>Search types</source>
        <translation>Rechercher un type</translation>
    </message>
    <message>
        <source>Object types</source>
        <translation>Types d’objets</translation>
    </message>
    <message>
        <source>No type</source>
        <translation>Aucun type</translation>
    </message>
    <message>
        <source>Add Sheet…</source>
        <translation>Ajouter une planche…</translation>
    </message>
    <message>
        <source>Grid and art</source>
        <translation>Grille et visuels</translation>
    </message>
    <message>
        <source>Legend Settings</source>
        <translation>Réglages de la légende</translation>
    </message>
    <message>
        <source>Pieces to pick and paint</source>
        <translation>Pièces à choisir et à peindre</translation>
    </message>
    <message>
        <source>Autotile: edges (4x4)</source>
        <translation>Autotile&#xa0;: bords (4x4)</translation>
    </message>
    <message>
        <source>Autotile: blob (47 shapes)</source>
        <translation>Autotile&#xa0;: blob (47 formes)</translation>
    </message>
    <message>
        <source>Autotile: quarters (2x3)</source>
        <translation>Autotile&#xa0;: quarts (2x3)</translation>
    </message>
    <message>
        <source>Autotile: corners (4x4)</source>
        <translation>Autotile&#xa0;: coins (4x4)</translation>
    </message>
    <message>
        <source>Autotile: hex (8x8)</source>
        <translation>Autotile&#xa0;: hex. (8x8)</translation>
    </message>
    <message>
        <source>One picture</source>
        <translation>Une seule image</translation>
    </message>
    <message>
        <source>&amp;Use as</source>
        <translation>&amp;Utiliser comme</translation>
    </message>
    <message>
        <source>Piece &amp;width</source>
        <translation>&amp;Largeur de pièce</translation>
    </message>
    <message>
        <source>Piece &amp;height</source>
        <translation>&amp;Hauteur de pièce</translation>
    </message>
    <message>
        <source>&amp;Margin</source>
        <translation>&amp;Marge</translation>
    </message>
    <message>
        <source>&amp;Spacing</source>
        <translation>&amp;Espacement</translation>
    </message>
    <message>
        <source>Use Sheet</source>
        <translation>Utiliser la planche</translation>
    </message>
    <message>
        <source>No piece fits the sheet.</source>
        <translation>Aucune pièce ne tient dans la planche.</translation>
    </message>
    <message>
        <source>%1×%2 pieces.</source>
        <translation>%1×%2 pièces.</translation>
    </message>
    <message>
        <source>Some of the sheet is left over: check the size, the margin and the spacing.</source>
        <translation>Une partie de la planche reste inutilisée&#xa0;: vérifiez la taille, la marge et l’espacement.</translation>
    </message>
    <message>
        <source>It becomes a new legend entry.</source>
        <translation>Elle devient une nouvelle entrée de légende.</translation>
    </message>
    <message>
        <source>It becomes the art of %1.</source>
        <translation>Elle devient le visuel de %1.</translation>
    </message>
    <message>
        <source>This is not the standard layout, so you arrange its pieces next.</source>
        <translation>Ce n’est pas la disposition standard&#xa0;; vous disposerez donc ses pièces ensuite.</translation>
    </message>
    <message>
        <source>Pieces can be &amp;turned</source>
        <translation>Pièces &amp;orientables</translation>
    </message>
    <message>
        <source>Cut %1</source>
        <translation>Découper %1</translation>
    </message>
    <message>
        <source>Choose a Sheet</source>
        <translation>Choisir une planche</translation>
    </message>
    <message>
        <source>The legend has no free colours for so many pieces.</source>
        <translation>La légende n’a pas assez de couleurs libres pour autant de pièces.</translation>
    </message>
    <message>
        <source>Add Sheet</source>
        <translation>Ajouter une planche</translation>
    </message>
    <message>
        <source>Click a piece, or drag a block, to paint with it. Ctrl and the wheel zoom.</source>
        <translation>Cliquez sur une pièce, ou glissez sur un bloc, pour peindre avec. Ctrl et la molette zooment.</translation>
    </message>
    <message>
        <source>No colour of %1 picks this piece. Widen its key.</source>
        <translation>Aucune couleur de %1 ne choisit cette pièce. Élargissez sa clé.</translation>
    </message>
    <message>
        <source>Change the Sheet&apos;s Cut</source>
        <translation>Modifier la découpe de la planche</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Planche</translation>
    </message>
    <message>
        <source>Piece size</source>
        <translation>Taille pièce</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>Marge</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>Espacement</translation>
    </message>
    <message>
        <source>Piece %1</source>
        <translation>Pièce %1</translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s)</source>
        <translation>
            <numerusform>%n pièce</numerusform>
            <numerusform>%n pièces</numerusform>
        </translation>
    </message>
    <message>
        <source>Change Animation</source>
        <translation>Modifier l’animation</translation>
    </message>
    <message>
        <source>Animate the First with These</source>
        <translation>Animer la première avec celles-ci</translation>
    </message>
    <message>
        <source>write pieces from 0 to %1 with milliseconds, as in 4:150, 5:150</source>
        <translation>écrivez des pièces de 0 à %1 avec des millisecondes, comme dans 4:150, 5:150</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>Animation</translation>
    </message>
    <message>
        <source>Pieces with their milliseconds, as in 4:150, 5:150</source>
        <translation>Les pièces avec leurs millisecondes, comme dans 4:150, 5:150</translation>
    </message>
    <message>
        <source>Pieces of the sheet</source>
        <translation>Pièces de la planche</translation>
    </message>
    <message>
        <source>An image changed on disk but was not reloaded. %1</source>
        <translation>Une image a changé sur le disque mais n’a pas été rechargée. %1</translation>
    </message>
    <message>
        <source>Level with layers</source>
        <translation>Niveau à calques</translation>
    </message>
    <message>
        <source>Layers, objects and properties need a level file.</source>
        <translation>Les calques, objets et propriétés exigent un fichier de niveau.</translation>
    </message>
    <message>
        <source>it cannot be moved to the trash</source>
        <translation>impossible de le mettre à la corbeille</translation>
    </message>
    <message>
        <source>The level no longer uses %1.</source>
        <translation>Le niveau n’utilise plus %1.</translation>
    </message>
    <message>
        <source>Move to Trash</source>
        <translation>Mettre à la corbeille</translation>
    </message>
    <message>
        <source>The layer &quot;%1&quot; is read-only. Paint it in %2, or duplicate it here.</source>
        <translation>Le calque «&#xa0;%1&#xa0;» est en lecture seule. Peignez-le dans %2, ou dupliquez-le ici.</translation>
    </message>
    <message>
        <source>The layer &quot;%1&quot; has no cells. Choose one that has in the Layers panel.</source>
        <translation>Le calque «&#xa0;%1&#xa0;» n’a pas de cellules. Choisissez-en un qui en a dans le panneau Calques.</translation>
    </message>
    <message>
        <source>The stamp has too many colours for this layer&apos;s palette.</source>
        <translation>Le tampon a trop de couleurs pour la palette de ce calque.</translation>
    </message>
    <message>
        <source>Play Animations</source>
        <translation>Jouer les animations</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Jouer</translation>
    </message>
    <message>
        <source>Play from the Pointer</source>
        <translation>Jouer depuis le pointeur</translation>
    </message>
    <message>
        <source>&amp;Watch Solution</source>
        <translation>&amp;Voir la solution</translation>
    </message>
    <message>
        <source>Guess Roles from Names</source>
        <translation>Deviner les rôles d’après les noms</translation>
    </message>
    <message>
        <source>&amp;Reach</source>
        <translation>&amp;Zone accessible</translation>
    </message>
    <message>
        <source>To be played, entries need roles such as solid, start and goal.</source>
        <translation>Pour jouer, les entrées ont besoin de rôles comme solide, départ et arrivée.</translation>
    </message>
    <message>
        <source>Guess from Names</source>
        <translation>Deviner d’après les noms</translation>
    </message>
    <message>
        <source>Guess Roles</source>
        <translation>Deviner les rôles</translation>
    </message>
    <message>
        <source>Roles were guessed. Check each entry&apos;s role, and the movement in the legend&apos;s settings.</source>
        <translation>Les rôles ont été devinés. Vérifiez celui de chaque entrée, et le déplacement dans les réglages de la légende.</translation>
    </message>
    <message>
        <source>No name suggests a new role. Choose an entry, and set its role in its properties.</source>
        <translation>Aucun nom ne suggère de nouveau rôle. Choisissez une entrée, et définissez son rôle dans ses propriétés.</translation>
    </message>
    <message>
        <source>Getting ready to play</source>
        <translation>Préparation du jeu</translation>
    </message>
    <message>
        <source>Point at an open cell and press %1 to start there.</source>
        <translation>Pointez une cellule libre et appuyez sur %1 pour y commencer.</translation>
    </message>
    <message>
        <source>Play mode</source>
        <translation>Mode jeu</translation>
    </message>
    <message>
        <source>Finished in %1 s</source>
        <translation>Terminé en %1 s</translation>
    </message>
    <message>
        <source>Arrows: move. Space: jump</source>
        <translation>Flèches&#xa0;: bouger. Espace&#xa0;: sauter</translation>
    </message>
    <message>
        <source>Arrows: move</source>
        <translation>Flèches&#xa0;: bouger</translation>
    </message>
    <message>
        <source>%1 of %2 picked up</source>
        <translation>Ramassés&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>R: again. Esc: back</source>
        <translation>R&#xa0;: recommencer. Échap&#xa0;: retour</translation>
    </message>
    <message>
        <source>Looking for a way to the goal</source>
        <translation>Recherche d’un chemin vers l’arrivée</translation>
    </message>
    <message>
        <source>No start yet</source>
        <translation>Pas encore de départ</translation>
    </message>
    <message>
        <source>No goal yet</source>
        <translation>Pas encore d’arrivée</translation>
    </message>
    <message>
        <source>No verdict</source>
        <translation>Pas de verdict</translation>
    </message>
    <message>
        <source>No way to the goal</source>
        <translation>Aucun chemin vers l’arrivée</translation>
    </message>
    <message>
        <source>Can be finished</source>
        <translation>Peut être terminé</translation>
    </message>
    <message>
        <source>has traps</source>
        <translation>a des pièges</translation>
    </message>
    <message numerus="yes">
        <source>%n thing(s) out of reach</source>
        <translation>
            <numerusform>%n élément inaccessible</numerusform>
            <numerusform>%n éléments inaccessibles</numerusform>
        </translation>
    </message>
    <message>
        <source>&quot;%1&quot; was left as it is. %2</source>
        <translation>«&#xa0;%1&#xa0;» a été laissé tel quel. %2</translation>
    </message>
    <message>
        <source>Discard Changes</source>
        <translation>Abandonner les modifications</translation>
    </message>
    <message>
        <source>Projects</source>
        <translation>Projets</translation>
    </message>
    <message>
        <source>A project file keeps its name and its folder, since its paths start there.</source>
        <translation>Un fichier de projet garde son nom et son dossier, car ses chemins partent de là.</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Nom</translation>
    </message>
    <message numerus="yes">
        <source>And %n more.</source>
        <translation>
            <numerusform>Et %n autre.</numerusform>
            <numerusform>Et %n autres.</numerusform>
        </translation>
    </message>
    <message>
        <source>level</source>
        <translation>niveau</translation>
    </message>
    <message>
        <source>&amp;Width in cells</source>
        <translation>&amp;Largeur en cellules</translation>
    </message>
    <message>
        <source>&amp;Height in cells</source>
        <translation>&amp;Hauteur en cellules</translation>
    </message>
    <message>
        <source>New Level %1</source>
        <translation>Nouveau niveau %1</translation>
    </message>
    <message>
        <source>The copy is made from the saved file.</source>
        <translation>La copie est faite à partir du fichier enregistré.</translation>
    </message>
    <message>
        <source>Duplicate %1</source>
        <translation>Dupliquer %1</translation>
    </message>
    <message>
        <source>Renaming changes the saved files.</source>
        <translation>Renommer modifie les fichiers enregistrés.</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>Renommer %1</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renommer</translation>
    </message>
    <message>
        <source>These files refer to %1, and are mended too:</source>
        <translation>Ces fichiers font référence à %1, et sont corrigés aussi&#xa0;:</translation>
    </message>
    <message>
        <source>Renamed %1 to %2.</source>
        <translation>%1 renommé en %2.</translation>
    </message>
    <message>
        <source>Move %1 to the trash?</source>
        <translation>Mettre %1 à la corbeille&#xa0;?</translation>
    </message>
    <message>
        <source>it cannot be moved to the trash: %1</source>
        <translation>impossible de le mettre à la corbeille&#xa0;: %1</translation>
    </message>
    <message>
        <source>Take %1 Out of the Project</source>
        <translation>Retirer %1 du projet</translation>
    </message>
    <message>
        <source>Moved %1 to the trash</source>
        <translation>%1 mis à la corbeille</translation>
    </message>
    <message>
        <source>Nothing was changed. %1</source>
        <translation>Rien n’a été modifié. %1</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>%1 is not in %2</source>
        <translation>%1 n’est pas dans %2</translation>
    </message>
    <message>
        <source>%1 is only in %2</source>
        <translation>%1 n’est que dans %2</translation>
    </message>
    <message>
        <source>place or shape</source>
        <translation>position ou forme</translation>
    </message>
    <message>
        <source>type</source>
        <translation>type</translation>
    </message>
    <message>
        <source>art</source>
        <translation>visuel</translation>
    </message>
    <message>
        <source>%1 differs in: %2</source>
        <translation>%1 diffère par&#xa0;: %2</translation>
    </message>
    <message>
        <source>Compare With…</source>
        <translation>Comparer avec…</translation>
    </message>
    <message>
        <source>Stop Comparing</source>
        <translation>Arrêter la comparaison</translation>
    </message>
    <message>
        <source>Compare With</source>
        <translation>Comparer avec</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s)</source>
        <translation>
            <numerusform>%n cellule</numerusform>
            <numerusform>%n cellules</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n layer(s)</source>
        <translation>
            <numerusform>%n calque</numerusform>
            <numerusform>%n calques</numerusform>
        </translation>
    </message>
    <message>
        <source>its properties</source>
        <translation>ses propriétés</translation>
    </message>
    <message>
        <source>This level has the same cells and objects as %1.</source>
        <translation>Ce niveau a les mêmes cellules et objets que %1.</translation>
    </message>
    <message>
        <source>This level differs from %1 in %2. Problems lists the differences.</source>
        <translation>Ce niveau diffère de %1 par %2. Le panneau Problèmes liste les différences.</translation>
    </message>
    <message>
        <source>In %1: %2</source>
        <translation>Dans %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>the layer &quot;%1&quot; is not in %2</source>
        <translation>le calque «&#xa0;%1&#xa0;» n’est pas dans %2</translation>
    </message>
    <message>
        <source>the layer &quot;%1&quot; is only in %2</source>
        <translation>le calque «&#xa0;%1&#xa0;» n’est que dans %2</translation>
    </message>
    <message>
        <source>the level&apos;s properties differ</source>
        <translation>les propriétés du niveau diffèrent</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) of &quot;%1&quot; differ, from (%2) on</source>
        <translation>
            <numerusform>%n cellule de «&#xa0;%1&#xa0;» diffère, en (%2)</numerusform>
            <numerusform>%n cellules de «&#xa0;%1&#xa0;» diffèrent, à partir de (%2)</numerusform>
        </translation>
    </message>
    <message>
        <source>Neighbouring Levels</source>
        <translation>Niveaux voisins</translation>
    </message>
    <message>
        <source>&amp;North</source>
        <translation>&amp;Nord</translation>
    </message>
    <message>
        <source>&amp;East</source>
        <translation>&amp;Est</translation>
    </message>
    <message>
        <source>&amp;South</source>
        <translation>&amp;Sud</translation>
    </message>
    <message>
        <source>&amp;West</source>
        <translation>&amp;Ouest</translation>
    </message>
    <message>
        <source>Go to the Nei&amp;ghbour</source>
        <translation>Aller au &amp;voisin</translation>
    </message>
    <message>
        <source>Click to go to %1</source>
        <translation>Cliquez pour aller à %1</translation>
    </message>
    <message>
        <source>Search the project</source>
        <translation>Rechercher dans le projet</translation>
    </message>
    <message>
        <source>Files of the project</source>
        <translation>Fichiers du projet</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Nouveau</translation>
    </message>
    <message>
        <source>The project is empty. Make a level with the + button.</source>
        <translation>Le projet est vide. Créez un niveau avec le bouton +.</translation>
    </message>
    <message>
        <source>Nothing has such a name.</source>
        <translation>Rien ne porte ce nom.</translation>
    </message>
    <message>
        <source>Cells of an entry</source>
        <translation>Cellules d’une entrée</translation>
    </message>
    <message>
        <source>A value of a field</source>
        <translation>Valeur d’un champ</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Trouvés</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Modification</translation>
    </message>
    <message>
        <source>&amp;Look for</source>
        <translation>&amp;Chercher</translation>
    </message>
    <message>
        <source>F&amp;ield</source>
        <translation>C&amp;hamp</translation>
    </message>
    <message>
        <source>&amp;Find</source>
        <translation>&amp;Rechercher</translation>
    </message>
    <message>
        <source>Replace &amp;with</source>
        <translation>Remplacer &amp;par</translation>
    </message>
    <message>
        <source>Choose what to find.</source>
        <translation>Choisissez quoi rechercher.</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Recherche…</translation>
    </message>
    <message>
        <source>Double-click a level to open it.</source>
        <translation>Double-cliquez sur un niveau pour l’ouvrir.</translation>
    </message>
    <message>
        <source>Find and Replace works on the saved files.</source>
        <translation>Rechercher et remplacer agit sur les fichiers enregistrés.</translation>
    </message>
    <message>
        <source>Find and Replace in %1</source>
        <translation>Rechercher et remplacer dans %1</translation>
    </message>
    <message>
        <source>Replace %1 with %2</source>
        <translation>Remplacer %1 par %2</translation>
    </message>
    <message>
        <source>The world</source>
        <translation>Le monde</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>Cibles</translation>
    </message>
    <message>
        <source>All; or names such as cave*, lake</source>
        <translation>Tous&#xa0;; ou des noms comme cave*, lake</translation>
    </message>
    <message>
        <source>Build makes every target. Each goes to a file, or to a folder that ends in a slash. Paths start in the project&apos;s folder.</source>
        <translation>Générer produit toutes les cibles. Chacune va dans un fichier, ou dans un dossier terminé par une barre oblique. Les chemins partent du dossier du projet.</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Ajouter</translation>
    </message>
    <message>
        <source>&amp;Made of</source>
        <translation>&amp;Contenu</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>&amp;Format</translation>
    </message>
    <message>
        <source>&amp;Write to</source>
        <translation>Écrire &amp;dans</translation>
    </message>
    <message>
        <source>&amp;Only</source>
        <translation>Se&amp;ulement</translation>
    </message>
    <message>
        <source>To read the files differently for this target:</source>
        <translation>Pour lire les fichiers autrement pour cette cible&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Supprimer</translation>
    </message>
    <message>
        <source>Targets of %1</source>
        <translation>Cibles de %1</translation>
    </message>
    <message>
        <source>Edit Targets</source>
        <translation>Modifier les cibles</translation>
    </message>
    <message numerus="yes">
        <source>Not all of %1 could be built; %n file(s) written</source>
        <translation>
            <numerusform>%1 n’a pas pu être entièrement généré&#xa0;; %n fichier écrit</numerusform>
            <numerusform>%1 n’a pas pu être entièrement généré&#xa0;; %n fichiers écrits</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is up to date</source>
        <translation>%1 est à jour</translation>
    </message>
    <message numerus="yes">
        <source>Built %1: %n file(s) written</source>
        <translation>
            <numerusform>%1 généré&#xa0;: %n fichier écrit</numerusform>
            <numerusform>%1 généré&#xa0;: %n fichiers écrits</numerusform>
        </translation>
    </message>
    <message>
        <source>Building %1</source>
        <translation>Génération de %1</translation>
    </message>
    <message>
        <source>The build was cancelled</source>
        <translation>La génération a été annulée</translation>
    </message>
    <message>
        <source>&amp;World</source>
        <translation>&amp;Monde</translation>
    </message>
    <message>
        <source>the legend %1</source>
        <translation>la légende %1</translation>
    </message>
    <message>
        <source>the export to %1</source>
        <translation>l’export vers %1</translation>
    </message>
    <message>
        <source>the User Data Folder %1</source>
        <translation>le dossier de données %1</translation>
    </message>
    <message>
        <source>This changes the saved files.</source>
        <translation>Cela modifie les fichiers enregistrés.</translation>
    </message>
    <message>
        <source>Move Settings into the Project</source>
        <translation>Déplacer les réglages dans le projet</translation>
    </message>
    <message>
        <source>Do Not Ask Again</source>
        <translation>Ne plus demander</translation>
    </message>
    <message>
        <source>Only your settings know of %1, so a build does not.</source>
        <translation>Seuls vos réglages connaissent %1&#xa0;; une génération n’en sait donc rien.</translation>
    </message>
    <message>
        <source>Move into the Project</source>
        <translation>Déplacer dans le projet</translation>
    </message>
    <message>
        <source>The project %1 does not list this file.</source>
        <translation>Le projet %1 ne liste pas ce fichier.</translation>
    </message>
    <message>
        <source>Add to the Project</source>
        <translation>Ajouter au projet</translation>
    </message>
    <message>
        <source>It has %1. A project is one small file, %2, that lists them and says what is made from them.</source>
        <translation>Il contient %1. Un projet est un petit fichier, %2, qui les liste et indique ce qui en est généré.</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Projet</translation>
    </message>
    <message>
        <source>Open &amp;Folder…</source>
        <translation>O&amp;uvrir un dossier…</translation>
    </message>
    <message>
        <source>Open Folder</source>
        <translation>Ouvrir un dossier</translation>
    </message>
    <message>
        <source>&amp;World View</source>
        <translation>Vue du &amp;monde</translation>
    </message>
    <message>
        <source>Project &amp;Panel</source>
        <translation>&amp;Panneau du projet</translation>
    </message>
    <message>
        <source>&amp;Open by Name…</source>
        <translation>&amp;Ouvrir par nom…</translation>
    </message>
    <message>
        <source>&amp;Find and Replace…</source>
        <translation>Rechercher et remp&amp;lacer…</translation>
    </message>
    <message>
        <source>&amp;Close Project</source>
        <translation>&amp;Fermer le projet</translation>
    </message>
    <message>
        <source>New &amp;Level in the Project…</source>
        <translation>&amp;Nouveau niveau dans le projet…</translation>
    </message>
    <message>
        <source>&amp;Build</source>
        <translation>&amp;Générer</translation>
    </message>
    <message>
        <source>Build &amp;Everything Again</source>
        <translation>&amp;Tout régénérer</translation>
    </message>
    <message>
        <source>Build on &amp;Save</source>
        <translation>Générer à l’&amp;enregistrement</translation>
    </message>
    <message>
        <source>&amp;Targets…</source>
        <translation>&amp;Cibles…</translation>
    </message>
    <message>
        <source>&amp;Duplicate…</source>
        <translation>&amp;Dupliquer…</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>&amp;Renommer…</translation>
    </message>
    <message>
        <source>&amp;Move to Trash…</source>
        <translation>Mettre à la corbe&amp;ille…</translation>
    </message>
    <message>
        <source>S&amp;how Its Folder</source>
        <translation>Affic&amp;her son dossier</translation>
    </message>
    <message>
        <source>Looking through %1</source>
        <translation>Examen de %1</translation>
    </message>
    <message>
        <source>Make a project of %1?</source>
        <translation>Faire de %1 un projet&#xa0;?</translation>
    </message>
    <message>
        <source>Make a Project</source>
        <translation>Créer un projet</translation>
    </message>
    <message>
        <source>Open by Name</source>
        <translation>Ouvrir par nom</translation>
    </message>
    <message>
        <source>Type part of a name</source>
        <translation>Saisissez une partie d’un nom</translation>
    </message>
    <message>
        <source>A build reads the saved files.</source>
        <translation>Une génération lit les fichiers enregistrés.</translation>
    </message>
    <message>
        <source>Drag: draw a box for a new level · Ctrl+drag: no snapping</source>
        <translation>Glisser&#xa0;: tracer le cadre d’un nouveau niveau · Ctrl+glisser&#xa0;: sans magnétisme</translation>
    </message>
    <message numerus="yes">
        <source>Move %n Level(s)</source>
        <translation>
            <numerusform>Déplacer %n niveau</numerusform>
            <numerusform>Déplacer %n niveaux</numerusform>
        </translation>
    </message>
    <message>
        <source>Drag: arrange · Ctrl+drag: no snapping · Double-click: edit</source>
        <translation>Glisser&#xa0;: disposer · Ctrl+glisser&#xa0;: sans magnétisme · Double-clic&#xa0;: modifier</translation>
    </message>
    <message>
        <source>Take Out of the World</source>
        <translation>Retirer du monde</translation>
    </message>
    <message>
        <source>&amp;Edit the Level</source>
        <translation>&amp;Modifier le niveau</translation>
    </message>
    <message>
        <source>Take &amp;Out of the World</source>
        <translation>&amp;Retirer du monde</translation>
    </message>
    <message>
        <source>&amp;Nudge</source>
        <translation>&amp;Décaler</translation>
    </message>
    <message>
        <source>Draw a &amp;New Level</source>
        <translation>Tracer un &amp;nouveau niveau</translation>
    </message>
    <message>
        <source>&quot;%1&quot; overlaps &quot;%2&quot;</source>
        <translation>«&#xa0;%1&#xa0;» chevauche «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has another grid or cell size than the world</source>
        <translation>«&#xa0;%1&#xa0;» a une autre grille ou taille de cellule que le monde</translation>
    </message>
    <message>
        <source>the world places &quot;%1&quot;, and there is no such level</source>
        <translation>le monde place «&#xa0;%1&#xa0;», mais ce niveau n’existe pas</translation>
    </message>
    <message>
        <source>This project has no levels yet. Press N and draw a box to make one.</source>
        <translation>Ce projet n’a pas encore de niveau. Appuyez sur N et tracez un cadre pour en créer un.</translation>
    </message>
    <message>
        <source>%1 (not placed)</source>
        <translation>%1 (non placé)</translation>
    </message>
    <message>
        <source>%1, %2 cells, not placed</source>
        <translation>%1, %2 cellules, non placé</translation>
    </message>
    <message>
        <source>%1, %2 cells at %3</source>
        <translation>%1, %2 cellules en %3</translation>
    </message>
    <message>
        <source>The level, dressed by the learned rules</source>
        <translation>Le niveau, habillé par les règles apprises</translation>
    </message>
    <message>
        <source>Plain &amp;values</source>
        <translation>&amp;Valeurs brutes</translation>
    </message>
    <message>
        <source>&amp;Tiles laid by hand</source>
        <translation>&amp;Tuiles posées à la main</translation>
    </message>
    <message>
        <source>&amp;Replace the rules of &quot;%1&quot;</source>
        <translation>&amp;Remplacer les règles de «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Learn from Example</source>
        <translation>Apprendre d’un exemple</translation>
    </message>
    <message>
        <source>Use These Rules</source>
        <translation>Utiliser ces règles</translation>
    </message>
    <message>
        <source>Learning…</source>
        <translation>Apprentissage…</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Motif</translation>
    </message>
    <message>
        <source>Not looked at</source>
        <translation>Ignoré</translation>
    </message>
    <message>
        <source>Must not be: %1</source>
        <translation>Ne doit pas être&#xa0;: %1</translation>
    </message>
    <message>
        <source>Must be: %1</source>
        <translation>Doit être&#xa0;: %1</translation>
    </message>
    <message>
        <source>a level has a limit of %1 layers</source>
        <translation>un niveau est limité à %1 calques</translation>
    </message>
    <message>
        <source>rules</source>
        <comment>a layer&apos;s name</comment>
        <translation>règles</translation>
    </message>
    <message>
        <source>%1. Paint on &quot;%2&quot; and the tiles follow.</source>
        <translation>%1. Peignez sur «&#xa0;%2&#xa0;» et les tuiles suivent.</translation>
    </message>
    <message>
        <source>Hide the Plain Colours</source>
        <translation>Masquer les couleurs brutes</translation>
    </message>
    <message>
        <source>Sheets</source>
        <translation>Planches</translation>
    </message>
    <message>
        <source>Sheets and rule files</source>
        <translation>Planches et fichiers de règles</translation>
    </message>
    <message>
        <source>Choose a Sheet for New Rules, or a Rule File</source>
        <translation>Choisir une planche pour de nouvelles règles, ou un fichier de règles</translation>
    </message>
    <message>
        <source>Add a Rules Layer</source>
        <translation>Ajouter un calque de règles</translation>
    </message>
    <message>
        <source>First make an example: add a cell layer, drop a sheet on the legend, and lay its pieces over part of your level.</source>
        <translation>Créez d’abord un exemple&#xa0;: ajoutez un calque de cellules, déposez une planche sur la légende, et posez ses pièces sur une partie de votre niveau.</translation>
    </message>
    <message>
        <source>Convert to Plain Tiles</source>
        <translation>Convertir en simples tuiles</translation>
    </message>
    <message>
        <source>Take the rules out of %1?</source>
        <translation>Retirer les règles de %1&#xa0;?</translation>
    </message>
    <message>
        <source>This layer keeps their tiles. Other layers and levels with that legend lose them.</source>
        <translation>Ce calque garde leurs tuiles. Les autres calques et niveaux ayant cette légende les perdent.</translation>
    </message>
    <message>
        <source>the rules&apos; sheet cannot be read</source>
        <translation>impossible de lire la planche des règles</translation>
    </message>
    <message>
        <source>Move the Rules to the Legend</source>
        <translation>Déplacer les règles dans la légende</translation>
    </message>
    <message>
        <source>no pieces yet</source>
        <translation>pas encore de pièces</translation>
    </message>
    <message>
        <source>mirrored</source>
        <translation>en miroir</translation>
    </message>
    <message>
        <source>Change a Rule</source>
        <translation>Modifier une règle</translation>
    </message>
    <message>
        <source>Active</source>
        <translation>Active</translation>
    </message>
    <message>
        <source>Chance, %</source>
        <translation>Probabilité,&#xa0;%</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Miroir</translation>
    </message>
    <message>
        <source>Left and right</source>
        <translation>Gauche et droite</translation>
    </message>
    <message>
        <source>Up and down</source>
        <translation>Haut et bas</translation>
    </message>
    <message>
        <source>Same choice</source>
        <translation>Même choix</translation>
    </message>
    <message>
        <source>A mirrored pattern chooses the piece that the plain one would.</source>
        <translation>Un motif en miroir choisit la même pièce que le motif d’origine.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Arrêter</translation>
    </message>
    <message>
        <source>Keeps later rules from the cells that this one dresses.</source>
        <translation>Écarte les règles suivantes des cellules que celle-ci habille.</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Où</translation>
    </message>
    <message>
        <source>Every</source>
        <translation>Toutes les</translation>
    </message>
    <message>
        <source>Only in every Nth column and row.</source>
        <translation>Seulement toutes les N colonnes et lignes.</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>Décalage</translation>
    </message>
    <message>
        <source>Checker</source>
        <translation>Damier</translation>
    </message>
    <message>
        <source>Shift rows</source>
        <translation>Décaler les lignes</translation>
    </message>
    <message>
        <source>Shift columns</source>
        <translation>Décaler les colonnes</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>Dessin</translation>
    </message>
    <message>
        <source>Opacity, %</source>
        <translation>Opacité,&#xa0;%</translation>
    </message>
    <message>
        <source>Pivot, %</source>
        <translation>Pivot,&#xa0;%</translation>
    </message>
    <message>
        <source>The point of a stamp that lies on the cell.</source>
        <translation>Le point d’un tampon qui se place sur la cellule.</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Règle</translation>
    </message>
    <message>
        <source>Change a Group</source>
        <translation>Modifier un groupe</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Facultatif</translation>
    </message>
    <message>
        <source>The group applies only on the layers that switch it on.</source>
        <translation>Le groupe ne s’applique qu’aux calques qui l’activent.</translation>
    </message>
    <message>
        <source>Nothing fits</source>
        <translation>Rien ne correspond</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Vide</translation>
    </message>
    <message>
        <source>Outside</source>
        <translation>Extérieur</translation>
    </message>
    <message>
        <source>What the pattern finds beyond the level&apos;s edge.</source>
        <translation>Ce que le motif trouve au-delà du bord du niveau.</translation>
    </message>
    <message>
        <source>In patches</source>
        <translation>Par plaques</translation>
    </message>
    <message>
        <source>Fineness</source>
        <translation>Finesse</translation>
    </message>
    <message>
        <source>Octaves</source>
        <translation>Octaves</translation>
    </message>
    <message>
        <source>Patch seed</source>
        <translation>Graine des plaques</translation>
    </message>
    <message>
        <source>Jitter from</source>
        <translation>Dispersion de</translation>
    </message>
    <message>
        <source>Jitter to</source>
        <translation>Dispersion à</translation>
    </message>
    <message>
        <source>Change the Rules&apos; Source</source>
        <translation>Changer la source des règles</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Source</translation>
    </message>
    <message>
        <source>Change the Seed</source>
        <translation>Modifier la graine</translation>
    </message>
    <message>
        <source>Choose Anew</source>
        <translation>Nouveau tirage</translation>
    </message>
    <message>
        <source>Switch a Group</source>
        <translation>Activer ou désactiver un groupe</translation>
    </message>
    <message>
        <source>Change the Rules&apos; Sheet</source>
        <translation>Modifier la planche des règles</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a value nor the name of an entry.</source>
        <translation>«&#xa0;%1&#xa0;» n’est ni une valeur ni le nom d’une entrée.</translation>
    </message>
    <message>
        <source>Change a Set</source>
        <translation>Modifier un ensemble</translation>
    </message>
    <message>
        <source>Sets of values</source>
        <translation>Ensembles de valeurs</translation>
    </message>
    <message>
        <source>Remove a Set</source>
        <translation>Supprimer un ensemble</translation>
    </message>
    <message>
        <source>values, with commas</source>
        <translation>valeurs, avec des virgules</translation>
    </message>
    <message>
        <source>Remove the Set</source>
        <translation>Supprimer l’ensemble</translation>
    </message>
    <message>
        <source>New set</source>
        <translation>Nouvel ensemble</translation>
    </message>
    <message>
        <source>A set needs a name of its own that starts with a letter.</source>
        <translation>Un ensemble doit avoir un nom unique qui commence par une lettre.</translation>
    </message>
    <message>
        <source>its name</source>
        <translation>son nom</translation>
    </message>
    <message>
        <source>All rules</source>
        <translation>Toutes les règles</translation>
    </message>
    <message>
        <source>Click a piece to add it to the rule&apos;s choices or to take it away. Drag over several for a stamp.</source>
        <translation>Cliquez sur une pièce pour l’ajouter aux choix de la règle ou l’en retirer. Glissez sur plusieurs pour un tampon.</translation>
    </message>
    <message>
        <source>Change a Rule&apos;s Pieces</source>
        <translation>Modifier les pièces d’une règle</translation>
    </message>
    <message>
        <source>Close the Rules Editor</source>
        <translation>Fermer l’éditeur de règles</translation>
    </message>
    <message>
        <source>New &amp;Rules Layer…</source>
        <translation>Nouveau calque de &amp;règles…</translation>
    </message>
    <message>
        <source>&amp;Learn from Example…</source>
        <translation>&amp;Apprendre d’un exemple…</translation>
    </message>
    <message>
        <source>&amp;Edit Rules</source>
        <translation>&amp;Modifier les règles</translation>
    </message>
    <message>
        <source>&amp;Move the Rules to the Legend</source>
        <translation>&amp;Déplacer les règles dans la légende</translation>
    </message>
    <message>
        <source>&amp;Convert to Plain Tiles</source>
        <translation>&amp;Convertir en simples tuiles</translation>
    </message>
    <message>
        <source>Add a Rule</source>
        <translation>Ajouter une règle</translation>
    </message>
    <message>
        <source>Duplicate the Rule</source>
        <translation>Dupliquer la règle</translation>
    </message>
    <message>
        <source>Duplicate a Rule</source>
        <translation>Dupliquer une règle</translation>
    </message>
    <message>
        <source>Remove the Rule</source>
        <translation>Supprimer la règle</translation>
    </message>
    <message>
        <source>Move the Rule Up</source>
        <translation>Monter la règle</translation>
    </message>
    <message>
        <source>Move the Rule Down</source>
        <translation>Descendre la règle</translation>
    </message>
    <message>
        <source>Rules dress plain cells in tiles while you paint. Write them, or lay some tiles by hand and have them learned.</source>
        <translation>Les règles habillent de tuiles les cellules brutes pendant que vous peignez. Écrivez-les, ou posez quelques tuiles à la main pour les faire apprendre.</translation>
    </message>
    <message>
        <source>Rules of</source>
        <translation>Règles de</translation>
    </message>
    <message>
        <source>The rule file cannot be read. Problems says why.</source>
        <translation>Le fichier de règles est illisible. Le panneau Problèmes dit pourquoi.</translation>
    </message>
    <message>
        <source>Edit Rules</source>
        <translation>Modifier les règles</translation>
    </message>
    <message>
        <source>Click a piece of the sheet to make the first rule.</source>
        <translation>Cliquez sur une pièce de la planche pour créer la première règle.</translation>
    </message>
    <message>
        <source>Set: %1</source>
        <translation>Ensemble&#xa0;: %1</translation>
    </message>
    <message>
        <source>Anything</source>
        <comment>but an empty cell</comment>
        <translation>N’importe quoi</translation>
    </message>
    <message>
        <source>Remove a Rule</source>
        <translation>Supprimer une règle</translation>
    </message>
    <message>
        <source>Move a Rule</source>
        <translation>Déplacer une règle</translation>
    </message>
    <message>
        <source>Change a Pattern</source>
        <translation>Modifier un motif</translation>
    </message>
    <message>
        <source>What a click on the pattern asks for</source>
        <translation>Ce qu’exige un clic sur le motif</translation>
    </message>
    <message>
        <source>Click a place of the pattern once to ask for this, and again to forbid it.</source>
        <translation>Cliquez une fois sur un emplacement du motif pour exiger ceci, et une seconde fois pour l’interdire.</translation>
    </message>
    <message>
        <source>Size of the pattern</source>
        <translation>Taille du motif</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Quand</translation>
    </message>
    <message>
        <source>Put one of</source>
        <translation>Poser l’une de</translation>
    </message>
    <message>
        <source>Resize a Pattern</source>
        <translation>Redimensionner un motif</translation>
    </message>
    <message>
        <source>Changed: %1 · Failed: %2 · Unchanged: %3</source>
        <translation>Modifiées&#xa0;: %1 · Échecs&#xa0;: %2 · Inchangées&#xa0;: %3</translation>
    </message>
    <message>
        <source>File to write</source>
        <translation>Fichier à écrire</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>&amp;Parcourir…</translation>
    </message>
    <message>
        <source>Making the preview…</source>
        <translation>Création de l’aperçu…</translation>
    </message>
    <message>
        <source>Files of the export</source>
        <translation>Fichiers de l’export</translation>
    </message>
    <message>
        <source>Nothing would be written.</source>
        <translation>Rien ne serait écrit.</translation>
    </message>
    <message>
        <source>Too large for a preview.</source>
        <translation>Trop grand pour un aperçu.</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Oui</translation>
    </message>
    <message>
        <source>All; or a, b</source>
        <translation>Tous&#xa0;; ou a, b</translation>
    </message>
    <message>
        <source>&amp;Folder:</source>
        <translation>&amp;Dossier&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Choose…</source>
        <translation>&amp;Choisir…</translation>
    </message>
    <message>
        <source>Folder for the Project</source>
        <translation>Dossier du projet</translation>
    </message>
    <message>
        <source>%1 becomes a project of its own, with levels, a legend and copies of the art.</source>
        <translation>%1 devient un projet à part, avec des niveaux, une légende et des copies des visuels.</translation>
    </message>
    <message>
        <source>Your files stay as they are. Whatever cannot be kept is listed afterwards.</source>
        <translation>Vos fichiers restent tels quels. Ce qui ne peut pas être conservé est listé ensuite.</translation>
    </message>
    <message>
        <source>Import from %1</source>
        <translation>Importer depuis %1</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importer</translation>
    </message>
    <message>
        <source>%1 is not empty.</source>
        <translation>%1 n’est pas vide.</translation>
    </message>
    <message>
        <source>Files there that have the names of imported ones will be replaced, such as tilewright.json and legend.json.</source>
        <translation>Les fichiers qui y portent le nom de fichiers importés seront remplacés, comme tilewright.json et legend.json.</translation>
    </message>
    <message>
        <source>Choose Another</source>
        <translation>En choisir un autre</translation>
    </message>
    <message>
        <source>Import Into It</source>
        <translation>Importer dedans</translation>
    </message>
    <message numerus="yes">
        <source>%n picture(s)</source>
        <translation>
            <numerusform>%n image</numerusform>
            <numerusform>%n images</numerusform>
        </translation>
    </message>
    <message>
        <source>Imported %1: %2</source>
        <translation>%1 importé&#xa0;: %2</translation>
    </message>
    <message>
        <source>Nothing was imported. %1</source>
        <translation>Rien n’a été importé. %1</translation>
    </message>
    <message>
        <source>Importing %1</source>
        <translation>Import de %1</translation>
    </message>
    <message>
        <source>The import was cancelled, and nothing was written</source>
        <translation>L’import a été annulé, et rien n’a été écrit</translation>
    </message>
    <message>
        <source>All that can be imported</source>
        <translation>Tous les fichiers importables</translation>
    </message>
    <message>
        <source>These layers are read-only, and follow every save in your paint program. Import the file to paint them here.</source>
        <translation>Ces calques sont en lecture seule et suivent chaque enregistrement dans votre logiciel de dessin. Importez le fichier pour les peindre ici.</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importer…</translation>
    </message>
    <message>
        <source>Cave with rules</source>
        <translation>Grotte avec règles</translation>
    </message>
    <message>
        <source>Region map</source>
        <translation>Carte de régions</translation>
    </message>
    <message numerus="yes">
        <source>%1 (%n note(s), listed under Problems)</source>
        <translation>
            <numerusform>%1 (%n remarque, voir Problèmes)</numerusform>
            <numerusform>%1 (%n remarques, voir Problèmes)</numerusform>
        </translation>
    </message>
    <message>
        <source>Files of other editors</source>
        <translation>Fichiers d’autres éditeurs</translation>
    </message>
    <message>
        <source>I&amp;mport from Tiled, LDtk or Aseprite…</source>
        <translation>Importer depuis Tiled, LDt&amp;k ou Aseprite…</translation>
    </message>
    <message>
        <source>Select Same Art</source>
        <translation>Sélectionner le même visuel</translation>
    </message>
    <message>
        <source>Select Same Group</source>
        <translation>Sélectionner le même groupe</translation>
    </message>
    <message>
        <source>Replace With…</source>
        <translation>Remplacer par…</translation>
    </message>
    <message>
        <source>Al&amp;ign</source>
        <translation>Al&amp;igner</translation>
    </message>
    <message>
        <source>Align Left Edges</source>
        <translation>Aligner à gauche</translation>
    </message>
    <message>
        <source>Align Centres in a Column</source>
        <translation>Centrer en colonne</translation>
    </message>
    <message>
        <source>Align Right Edges</source>
        <translation>Aligner à droite</translation>
    </message>
    <message>
        <source>Align Tops</source>
        <translation>Aligner en haut</translation>
    </message>
    <message>
        <source>Align Centres in a Row</source>
        <translation>Centrer en ligne</translation>
    </message>
    <message>
        <source>Align Bottoms</source>
        <translation>Aligner en bas</translation>
    </message>
    <message>
        <source>Distribute Left to Right</source>
        <translation>Répartir de gauche à droite</translation>
    </message>
    <message>
        <source>Distribute Top to Bottom</source>
        <translation>Répartir de haut en bas</translation>
    </message>
    <message>
        <source>Move to the Trash</source>
        <translation>Mettre à la corbeille</translation>
    </message>
    <message>
        <source>Not everything was moved to the trash</source>
        <translation>Tout n’a pas été mis à la corbeille</translation>
    </message>
    <message>
        <source>Rename Art</source>
        <translation>Renommer le visuel</translation>
    </message>
    <message>
        <source>Every tile that uses it is mended. Change the folders to move it to another group or pack.</source>
        <translation>Chaque tuile qui l’utilise est corrigée. Changez les dossiers pour le déplacer vers un autre groupe ou pack.</translation>
    </message>
    <message numerus="yes">
        <source>Renamed %1, and mended %n tile(s)</source>
        <translation>
            <numerusform>%1 renommé, et %n tuile corrigée</numerusform>
            <numerusform>%1 renommé, et %n tuiles corrigées</numerusform>
        </translation>
    </message>
    <message>
        <source>Renamed %1</source>
        <translation>%1 renommé</translation>
    </message>
    <message>
        <source>Made %1</source>
        <translation>%1 créé</translation>
    </message>
    <message numerus="yes">
        <source>Made %n duplicate(s)</source>
        <translation>
            <numerusform>%n copie créée</numerusform>
            <numerusform>%n copies créées</numerusform>
        </translation>
    </message>
    <message>
        <source>New Folder</source>
        <translation>Nouveau dossier</translation>
    </message>
    <message>
        <source>It is made in %1.</source>
        <translation>Il est créé dans %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n item(s)</source>
        <translation>
            <numerusform>%n élément</numerusform>
            <numerusform>%n éléments</numerusform>
        </translation>
    </message>
    <message>
        <source>A tile&apos;s PNG goes with it.</source>
        <translation>Le PNG d’une tuile la suit.</translation>
    </message>
    <message>
        <source>No tile uses this art.</source>
        <translation>Aucune tuile n’utilise ce visuel.</translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s) will miss this art and no longer build.</source>
        <translation>
            <numerusform>%n tuile perdra ce visuel et ne pourra plus être générée.</numerusform>
            <numerusform>%n tuiles perdront ce visuel et ne pourront plus être générées.</numerusform>
        </translation>
    </message>
    <message>
        <source>The Workbench is empty</source>
        <translation>Le Workbench est vide</translation>
    </message>
    <message>
        <source>Clear the Workbench?</source>
        <translation>Vider le Workbench&#xa0;?</translation>
    </message>
    <message numerus="yes">
        <source>All that is on it, with %n tile(s), moves to the trash. The Tiles folder stays as it is.</source>
        <translation>
            <numerusform>Tout son contenu, dont %n tuile, va à la corbeille. Le dossier Tiles reste tel quel.</numerusform>
            <numerusform>Tout son contenu, dont %n tuiles, va à la corbeille. Le dossier Tiles reste tel quel.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cleared the Workbench</source>
        <translation>Workbench vidé</translation>
    </message>
    <message>
        <source>Undoing</source>
        <translation>Annulation en cours</translation>
    </message>
    <message>
        <source>The files are as they were</source>
        <translation>Les fichiers sont comme avant</translation>
    </message>
    <message>
        <source>Not all was undone</source>
        <translation>Tout n’a pas été annulé</translation>
    </message>
    <message>
        <source>Undo This</source>
        <translation>Annuler ceci</translation>
    </message>
    <message>
        <source>Art in the Library</source>
        <translation>Visuels de la bibliothèque</translation>
    </message>
    <message>
        <source>Tiles and Folders</source>
        <translation>Tuiles et dossiers</translation>
    </message>
    <message>
        <source>Where Used…</source>
        <translation>Utilisations…</translation>
    </message>
    <message>
        <source>Unused Art…</source>
        <translation>Visuels inutilisés…</translation>
    </message>
    <message>
        <source>Rename Art…</source>
        <translation>Renommer le visuel…</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Renommer…</translation>
    </message>
    <message>
        <source>Duplicate Art</source>
        <translation>Dupliquer le visuel</translation>
    </message>
    <message>
        <source>Duplicate in Its Folder</source>
        <translation>Dupliquer dans son dossier</translation>
    </message>
    <message>
        <source>New Pack or Group…</source>
        <translation>Nouveau pack ou groupe…</translation>
    </message>
    <message>
        <source>New Folder…</source>
        <translation>Nouveau dossier…</translation>
    </message>
    <message>
        <source>Show Art in the File Manager</source>
        <translation>Afficher le visuel dans le gestionnaire de fichiers</translation>
    </message>
    <message>
        <source>Show in the File Manager</source>
        <translation>Afficher dans le gestionnaire de fichiers</translation>
    </message>
    <message>
        <source>Move Art to the Trash…</source>
        <translation>Mettre le visuel à la corbeille…</translation>
    </message>
    <message>
        <source>Move to the Trash…</source>
        <translation>Mettre à la corbeille…</translation>
    </message>
    <message>
        <source>Clear Workbench…</source>
        <translation>Vider le Workbench…</translation>
    </message>
    <message>
        <source>&amp;Search</source>
        <translation>&amp;Rechercher</translation>
    </message>
    <message>
        <source>Double-click a tile to edit it; right-click for more</source>
        <translation>Double-cliquez sur une tuile pour la modifier&#xa0;; clic droit pour plus d’options</translation>
    </message>
    <message>
        <source>Open a User Data Folder</source>
        <translation>Ouvrir un dossier de données</translation>
    </message>
    <message>
        <source>this is not a User Data Folder</source>
        <translation>ce n’est pas un dossier de données</translation>
    </message>
    <message>
        <source>choose the folder that holds Elements or Grounds</source>
        <translation>choisissez le dossier qui contient Elements ou Grounds</translation>
    </message>
    <message>
        <source>P&amp;ack</source>
        <translation>Pac&amp;k</translation>
    </message>
    <message>
        <source>Open a User Data Folder…</source>
        <translation>Ouvrir un dossier de données…</translation>
    </message>
    <message>
        <source>Replace it in all tiles of the User Data Folder</source>
        <translation>Le remplacer dans toutes les tuiles du dossier de données</translation>
    </message>
    <message>
        <source>Reading the tiles</source>
        <translation>Lecture des tuiles</translation>
    </message>
    <message>
        <source>this tile has a mistake, so it stays as it is</source>
        <translation>cette tuile contient une erreur&#xa0;; elle reste donc telle quelle</translation>
    </message>
    <message numerus="yes">
        <source>Replaced the art in the open tiles, and saved %n other(s)</source>
        <translation>
            <numerusform>Visuel remplacé dans les tuiles ouvertes, et %n autre enregistrée</numerusform>
            <numerusform>Visuel remplacé dans les tuiles ouvertes, et %n autres enregistrées</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Use this for %n selected element(s):</source>
        <translation>
            <numerusform>Utiliser ceci pour %n élément sélectionné&#xa0;:</numerusform>
            <numerusform>Utiliser ceci pour %n éléments sélectionnés&#xa0;:</numerusform>
        </translation>
    </message>
    <message>
        <source>this art</source>
        <translation>ce visuel</translation>
    </message>
    <message>
        <source>No tile uses %1</source>
        <translation>Aucune tuile n’utilise %1</translation>
    </message>
    <message>
        <source>Where Used</source>
        <translation>Utilisations</translation>
    </message>
    <message numerus="yes">
        <source>%1 is in %n tile(s).</source>
        <translation>
            <numerusform>%1 figure dans %n tuile.</numerusform>
            <numerusform>%1 figure dans %n tuiles.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every picture is used by some tile</source>
        <translation>Chaque image est utilisée par une tuile</translation>
    </message>
    <message>
        <source>Unused Art</source>
        <translation>Visuels inutilisés</translation>
    </message>
    <message numerus="yes">
        <source>No saved tile uses %n picture(s). Scripts and variations may still pick them.</source>
        <translation>
            <numerusform>%n image n’est utilisée par aucune tuile enregistrée. Les scripts et les variantes peuvent encore la choisir.</numerusform>
            <numerusform>%n images ne sont utilisées par aucune tuile enregistrée. Les scripts et les variantes peuvent encore les choisir.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Moved %n picture(s) to the trash</source>
        <translation>
            <numerusform>%n image mise à la corbeille</numerusform>
            <numerusform>%n images mises à la corbeille</numerusform>
        </translation>
    </message>
    <message>
        <source>Search the art</source>
        <translation>Rechercher un visuel</translation>
    </message>
    <message>
        <source>Kinds of art</source>
        <translation>Sortes de visuels</translation>
    </message>
    <message>
        <source>No art here yet. Drop PNG files on a tile&apos;s canvas to add them.</source>
        <translation>Aucun visuel ici pour l’instant. Déposez des fichiers PNG sur le canevas d’une tuile pour les ajouter.</translation>
    </message>
    <message>
        <source>Search the tiles</source>
        <translation>Rechercher une tuile</translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s) found</source>
        <translation>
            <numerusform>%n tuile trouvée</numerusform>
            <numerusform>%n tuiles trouvées</numerusform>
        </translation>
    </message>
    <message>
        <source>Checking the tiles</source>
        <translation>Vérification des tuiles</translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s) cannot be built</source>
        <translation>
            <numerusform>%n tuile ne peut pas être générée</numerusform>
            <numerusform>%n tuiles ne peuvent pas être générées</numerusform>
        </translation>
    </message>
    <message>
        <source>Leave Them Out</source>
        <translation>Les omettre</translation>
    </message>
    <message>
        <source>Copy Them Too</source>
        <translation>Les copier aussi</translation>
    </message>
    <message>
        <source>Automatic takes the layer of the group&apos;s other elements in this tile, or else in the pack.</source>
        <translation>Automatique prend le calque des autres éléments du groupe dans cette tuile, ou à défaut dans le pack.</translation>
    </message>
    <message>
        <source>Browse the User Data Folder</source>
        <translation>Parcourir le dossier de données</translation>
    </message>
    <message>
        <source>Nothing was exported</source>
        <translation>Rien n’a été exporté</translation>
    </message>
    <message>
        <source>Keep the selected elements</source>
        <translation>Garder les éléments sélectionnés</translation>
    </message>
    <message>
        <source>Elements that are selected or on a locked layer stay as they are.</source>
        <translation>Les éléments sélectionnés ou sur un calque verrouillé restent tels quels.</translation>
    </message>
    <message>
        <source>Every variation with these settings is in the folder already.</source>
        <translation>Toutes les variantes avec ces réglages sont déjà dans le dossier.</translation>
    </message>
    <message>
        <source>These settings give no more tiles that the folder lacks.</source>
        <translation>Ces réglages ne donnent plus de tuiles absentes du dossier.</translation>
    </message>
    <message>
        <source>All are written, unless you click the ones you want.</source>
        <translation>Toutes sont écrites, sauf si vous cliquez sur celles que vous voulez.</translation>
    </message>
    <message>
        <source>the layer &quot;%1&quot; has one of the colours, and this kind of file is never written to</source>
        <translation>le calque «&#xa0;%1&#xa0;» contient l’une des couleurs, et ce type de fichier n’est jamais modifié</translation>
    </message>
    <message>
        <source>import it first</source>
        <translation>importez-le d’abord</translation>
    </message>
    <message>
        <source>saving this image would lose its further frames or its 16-bit colours</source>
        <translation>enregistrer cette image lui ferait perdre ses autres images d’animation ou ses couleurs 16 bits</translation>
    </message>
    <message>
        <source>save it as an ordinary PNG first</source>
        <translation>enregistrez-la d’abord en PNG ordinaire</translation>
    </message>
    <message>
        <source>only a JSON legend can be changed</source>
        <translation>seule une légende JSON peut être modifiée</translation>
    </message>
    <message>
        <source>set &quot;legend&quot; in the project, or make one with &quot;tilewright-cli legend&quot;</source>
        <translation>définissez &quot;legend&quot; dans le projet, ou créez-en une avec &quot;tilewright-cli legend&quot;</translation>
    </message>
    <message>
        <source>Use as Autotile</source>
        <translation>Utiliser comme autotile</translation>
    </message>
    <message>
        <source>Give Them to the Type</source>
        <translation>Les donner au type</translation>
    </message>
    <message>
        <source>A placed %1 has the art and the role of its type, not those of the entry %2.</source>
        <translation>Un objet %1 placé a le visuel et le rôle de son type, et non ceux de l’entrée %2.</translation>
    </message>
    <message>
        <source>Objects of a type</source>
        <translation>Objets d’un type</translation>
    </message>
    <message>
        <source>Files that have it</source>
        <translation>Fichiers qui le contiennent</translation>
    </message>
    <message numerus="yes">
        <source>%1 to replace in %n file(s). Undo in the World view takes all of it back.</source>
        <translation>
            <numerusform>%1 à remplacer dans %n fichier. Annuler, dans la vue du monde, rétablit tout.</numerusform>
            <numerusform>%1 à remplacer dans %n fichiers. Annuler, dans la vue du monde, rétablit tout.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing in the project has it.</source>
        <translation>Rien dans le projet ne le contient.</translation>
    </message>
    <message numerus="yes">
        <source>Replaced %1 in %n file(s).</source>
        <translation>
            <numerusform>%1 remplacé dans %n fichier.</numerusform>
            <numerusform>%1 remplacé dans %n fichiers.</numerusform>
        </translation>
    </message>
    <message>
        <source>Open your work</source>
        <translation>Ouvrir votre travail</translation>
    </message>
    <message>
        <source>A &amp;First Level in Ten Minutes</source>
        <translation>Un &amp;premier niveau en dix minutes</translation>
    </message>
    <message>
        <source>Linked</source>
        <translation>Liées</translation>
    </message>
    <message>
        <source>Square Types…</source>
        <translation>Types de cases…</translation>
    </message>
    <message>
        <source>Select Objects</source>
        <translation>Sélectionner des objets</translation>
    </message>
    <message>
        <source>Place Objects</source>
        <translation>Placer des objets</translation>
    </message>
    <message>
        <source>Object Types…</source>
        <translation>Types d’objets…</translation>
    </message>
    <message>
        <source>Search in %1</source>
        <translation>Rechercher dans %1</translation>
    </message>
    <message>
        <source>it is read-only, or open in another program</source>
        <translation>il est en lecture seule, ou ouvert dans un autre programme</translation>
    </message>
    <message>
        <source>the scene of &quot;%1&quot; is not at %2, and Godot needs it to open the level</source>
        <translation>la scène de «&#xa0;%1&#xa0;» ne se trouve pas à %2, et Godot en a besoin pour ouvrir le niveau</translation>
    </message>
    <message>
        <source>an object has keys of these names itself, so the fields end in _: %1</source>
        <translation>un objet a lui-même des clés de ces noms, les champs se terminent donc par _&#xa0;: %1</translation>
    </message>
    <message>
        <source>print the cells smaller (--cell-mm)</source>
        <translation>imprimez les cellules plus petites (--cell-mm)</translation>
    </message>
    <message>
        <source>the export to %1 changes a tileset that this map uses too</source>
        <translation>l’export vers %1 modifie un jeu de tuiles que cette carte utilise aussi</translation>
    </message>
    <message>
        <source>export it again, under another name if it is for another engine</source>
        <translation>exportez-la de nouveau, sous un autre nom si elle est destinée à un autre moteur</translation>
    </message>
    <message>
        <source>Phaser would set these fields on the sprite itself, so they end in _: %1</source>
        <translation>Phaser appliquerait ces champs au sprite lui-même, ils se terminent donc par _&#xa0;: %1</translation>
    </message>
    <message>
        <source>the target is a source file of the game, not an export</source>
        <translation>la cible est un fichier source du jeu, pas un export</translation>
    </message>
    <message>
        <source>two targets would give their side files the same names, such as %1</source>
        <translation>deux cibles donneraient les mêmes noms à leurs fichiers annexes, par exemple %1</translation>
    </message>
    <message>
        <source>give each target a folder of its own</source>
        <translation>donnez à chaque cible son propre dossier</translation>
    </message>
    <message>
        <source>%1 is also used in %2.</source>
        <translation>%1 sert aussi dans %2.</translation>
    </message>
    <message>
        <source>Their cells would no longer match the entry. To have them repainted, make this change in one of those levels.</source>
        <translation>Leurs cellules ne correspondraient plus à l’entrée. Pour les faire repeindre, faites cette modification dans l’un de ces niveaux.</translation>
    </message>
    <message>
        <source>Cells were repainted for them, and are saved too. To drop both, undo that first.</source>
        <translation>Des cellules ont été repeintes en conséquence, et sont enregistrées aussi. Pour abandonner les deux, annulez d’abord cette étape.</translation>
    </message>
    <message>
        <source>The cells in %1 cannot be repainted.</source>
        <translation>Les cellules de %1 ne peuvent pas être repeintes.</translation>
    </message>
    <message>
        <source>Aseprite and OpenRaster files are only read. Change the colour in the program that made them.</source>
        <translation>Les fichiers Aseprite et OpenRaster sont seulement lus. Changez la couleur dans le programme qui les a créés.</translation>
    </message>
    <message>
        <source>Repaint the Others</source>
        <translation>Repeindre les autres</translation>
    </message>
    <message>
        <source>Its cells were repainted for a change of %1, which another tab keeps. Without them, it will have unknown colours.</source>
        <translation>Ses cellules ont été repeintes pour une modification de %1, qu’un autre onglet conserve. Sans elles, il aura des couleurs inconnues.</translation>
    </message>
    <message numerus="yes">
        <source>%n page(s)</source>
        <translation>
            <numerusform>%n page</numerusform>
            <numerusform>%n pages</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has different edits in %2 and %3.</source>
        <translation>%1 a des modifications différentes dans %2 et %3.</translation>
    </message>
    <message>
        <source>Save That of %1</source>
        <translation>Enregistrer celle de %1</translation>
    </message>
    <message>
        <source>The legend also serves %1, whose markers keep the old colour.</source>
        <translation>La légende sert aussi à %1, dont les marqueurs gardent l’ancienne couleur.</translation>
    </message>
    <message>
        <source>%1 is now a placed object, so its cells no longer have the value %2.</source>
        <translation>%1 est maintenant un objet placé, ses cellules n’ont donc plus la valeur %2.</translation>
    </message>
    <message>
        <source>Only one can be saved. The other level&apos;s edits of it are lost once its tab closes.</source>
        <translation>Une seule version peut être enregistrée. Les modifications de l’autre niveau sont perdues dès que son onglet se ferme.</translation>
    </message>
</context>
<context>
    <name>tw::OrderDialog</name>
    <message>
        <source>Arrange Pieces</source>
        <translation>Disposer les pièces</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>Formes</translation>
    </message>
    <message>
        <source>Your sheet</source>
        <translation>Votre planche</translation>
    </message>
    <message>
        <source>Drag each piece of your sheet onto its shape, or click the pieces one after another. The dots show which neighbours join.</source>
        <translation>Glissez chaque pièce de votre planche sur sa forme, ou cliquez sur les pièces l’une après l’autre. Les points montrent quelles voisines se raccordent.</translation>
    </message>
    <message>
        <source>Layout:</source>
        <translation>Disposition&#xa0;:</translation>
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
        <translation>&amp;Largeur</translation>
    </message>
    <message>
        <source>&amp;Height</source>
        <translation>&amp;Hauteur</translation>
    </message>
    <message>
        <source>&amp;Margin</source>
        <translation>&amp;Marge</translation>
    </message>
    <message>
        <source>&amp;Spacing</source>
        <translation>&amp;Espacement</translation>
    </message>
</context>
</TS>
