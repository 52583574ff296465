<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>Tilewright</name>
    <message numerus="yes">
        <source>the legend has no entry for %1, the colour of %n square(s), first at %2</source>
        <translation>
            <numerusform>the legend has no entry for %1, the colour of %n square, first at %2</numerusform>
            <numerusform>the legend has no entry for %1, the colour of %n squares, first at %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more problem(s) of the same kind</source>
        <translation>
            <numerusform>%n more problem of the same kind</numerusform>
            <numerusform>%n more problems of the same kind</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>unknown colour %1 in %n cell(s), first at (%2, %3)</source>
        <translation>
            <numerusform>unknown colour %1 in %n cell, first at (%2, %3)</numerusform>
            <numerusform>unknown colour %1 in %n cells, first at (%2, %3)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more unknown colour(s); cells affected: %1</source>
        <translation>
            <numerusform>%n more unknown colour; cells affected: %1</numerusform>
            <numerusform>%n more unknown colours; cells affected: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is in %n cell(s), below its minimum of %2</source>
        <translation>
            <numerusform>%1 is in %n cell, below its minimum of %2</numerusform>
            <numerusform>%1 is in %n cells, below its minimum of %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is in %n cell(s), above its maximum of %2</source>
        <translation>
            <numerusform>%1 is in %n cell, above its maximum of %2</numerusform>
            <numerusform>%1 is in %n cells, above its maximum of %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n square(s)</source>
        <translation>
            <numerusform>%n square</numerusform>
            <numerusform>%n squares</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more level(s)</source>
        <translation>
            <numerusform>%n more level</numerusform>
            <numerusform>%n more levels</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Previewed %1 on %n tile(s), and wrote nothing</source>
        <translation>
            <numerusform>Previewed %1 on %n tile, and wrote nothing</numerusform>
            <numerusform>Previewed %1 on %n tiles, and wrote nothing</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Ran %1 on %n tile(s)</source>
        <translation>
            <numerusform>Ran %1 on %n tile</numerusform>
            <numerusform>Ran %1 on %n tiles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 (%n problem(s), listed under Problems)</source>
        <translation>
            <numerusform>%1 (%n problem, listed under Problems)</numerusform>
            <numerusform>%1 (%n problems, listed under Problems)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n problem(s)</source>
        <translation>
            <numerusform>%n problem</numerusform>
            <numerusform>%n problems</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Export %n tile(s) as PNG.</source>
        <translation>
            <numerusform>Export %n tile as PNG.</numerusform>
            <numerusform>Export %n tiles as PNG.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cancelled after exporting %n tile(s)</source>
        <translation>
            <numerusform>Cancelled after exporting %n tile</numerusform>
            <numerusform>Cancelled after exporting %n tiles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Exported %n tile(s)</source>
        <translation>
            <numerusform>Exported %n tile</numerusform>
            <numerusform>Exported %n tiles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Copied %n file(s)</source>
        <translation>
            <numerusform>Copied %n file</numerusform>
            <numerusform>Copied %n files</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s) selected</source>
        <translation>
            <numerusform>%n tile selected</numerusform>
            <numerusform>%n tiles selected</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s) in the folder</source>
        <translation>
            <numerusform>%n tile in the folder</numerusform>
            <numerusform>%n tiles in the folder</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Copy %n picture(s) into the User Data Folder?</source>
        <translation>
            <numerusform>Copy %n picture into the User Data Folder?</numerusform>
            <numerusform>Copy %n pictures into the User Data Folder?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Replace %n picture(s) in the library?</source>
        <translation>
            <numerusform>Replace %n picture in the library?</numerusform>
            <numerusform>Replace %n pictures in the library?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Wrote %n variation(s) beside %1</source>
        <translation>
            <numerusform>Wrote %n variation beside %1</numerusform>
            <numerusform>Wrote %n variations beside %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n element(s)</source>
        <translation>
            <numerusform>%n element</numerusform>
            <numerusform>%n elements</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Wrote %n file(s).</source>
        <translation>
            <numerusform>Wrote %n file.</numerusform>
            <numerusform>Wrote %n files.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Removed %n file(s).</source>
        <translation>
            <numerusform>Removed %n file.</numerusform>
            <numerusform>Removed %n files.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n level(s)</source>
        <translation>
            <numerusform>%n level</numerusform>
            <numerusform>%n levels</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n board(s)</source>
        <translation>
            <numerusform>%n board</numerusform>
            <numerusform>%n boards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s)</source>
        <translation>
            <numerusform>%n tile</numerusform>
            <numerusform>%n tiles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n times</source>
        <translation>
            <numerusform>%n time</numerusform>
            <numerusform>%n times</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, and %n more</source>
        <translation>
            <numerusform>%1, and %n more</numerusform>
            <numerusform>%1, and %n more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the rules of the layer &quot;%1&quot; in &quot;%2&quot; differ from what LDtk saved in %n tile(s)</source>
        <translation>
            <numerusform>the rules of the layer &quot;%1&quot; in &quot;%2&quot; differ from what LDtk saved in %n tile</numerusform>
            <numerusform>the rules of the layer &quot;%1&quot; in &quot;%2&quot; differ from what LDtk saved in %n tiles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>its data is damaged, or does not unpack to the limit that its size sets, %n tiles</source>
        <translation>
            <numerusform>its data is damaged, or does not unpack to the limit that its size sets, %n tile</numerusform>
            <numerusform>its data is damaged, or does not unpack to the limit that its size sets, %n tiles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n colour(s) repeat an earlier one, whose value counts</source>
        <translation>
            <numerusform>%n colour repeats an earlier one, whose value counts</numerusform>
            <numerusform>%n colours repeat an earlier one, whose value counts</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the palette announces %n colour(s) but has %1</source>
        <translation>
            <numerusform>the palette announces %n colour but has %1</numerusform>
            <numerusform>the palette announces %n colours but has %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>so are %n more</source>
        <translation>
            <numerusform>so is %n more</numerusform>
            <numerusform>so are %n more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more object(s) of the type %1 with a wrong &quot;%2&quot;</source>
        <translation>
            <numerusform>%n more object of the type %1 with a wrong &quot;%2&quot;</numerusform>
            <numerusform>%n more objects of the type %1 with a wrong &quot;%2&quot;</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>no way was found to %n more thing(s)</source>
        <translation>
            <numerusform>no way was found to %n more thing</numerusform>
            <numerusform>no way was found to %n more things</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more trap(s)</source>
        <translation>
            <numerusform>%n more trap</numerusform>
            <numerusform>%n more traps</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>both sides changed %n cell(s) differently, and ours stay: %1</source>
        <translation>
            <numerusform>both sides changed %n cell differently, and ours stays: %1</numerusform>
            <numerusform>both sides changed %n cells differently, and ours stay: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>rules take their pieces from one sheet, so %n cell(s) with other art than %1 were left out</source>
        <translation>
            <numerusform>rules take their pieces from one sheet, so %n cell with other art than %1 was left out</numerusform>
            <numerusform>rules take their pieces from one sheet, so %n cells with other art than %1 were left out</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n rule(s) reproduce %1 of the example&apos;s %2 cells</source>
        <translation>
            <numerusform>%n rule reproduces %1 of the example&apos;s %2 cells</numerusform>
            <numerusform>%n rules reproduce %1 of the example&apos;s %2 cells</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, but it has %n row(s)</source>
        <translation>
            <numerusform>%1, but it has %n row</numerusform>
            <numerusform>%1, but it has %n rows</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, and the like in %n tile(s)</source>
        <translation>
            <numerusform>%1, and the like in %n tile</numerusform>
            <numerusform>%1, and the like in %n tiles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>no tile uses %n picture(s): %1</source>
        <translation>
            <numerusform>no tile uses %n picture: %1</numerusform>
            <numerusform>no tile uses %n pictures: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n region(s)</source>
        <translation>
            <numerusform>%n region</numerusform>
            <numerusform>%n regions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n object(s) lay outside and went too</source>
        <translation>
            <numerusform>%n object lay outside and went too</numerusform>
            <numerusform>%n objects lay outside and went too</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n object(s)</source>
        <translation>
            <numerusform>%n object</numerusform>
            <numerusform>%n objects</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s)</source>
        <translation>
            <numerusform>%n piece</numerusform>
            <numerusform>%n pieces</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n thing(s) out of reach</source>
        <translation>
            <numerusform>%n thing out of reach</numerusform>
            <numerusform>%n things out of reach</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>And %n more.</source>
        <translation>
            <numerusform>And %n more.</numerusform>
            <numerusform>And %n more.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s)</source>
        <translation>
            <numerusform>%n cell</numerusform>
            <numerusform>%n cells</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n layer(s)</source>
        <translation>
            <numerusform>%n layer</numerusform>
            <numerusform>%n layers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) of &quot;%1&quot; differ, from (%2) on</source>
        <translation>
            <numerusform>%n cell of &quot;%1&quot; differs, at (%2)</numerusform>
            <numerusform>%n cells of &quot;%1&quot; differ, from (%2) on</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Not all of %1 could be built; %n file(s) written</source>
        <translation>
            <numerusform>Not all of %1 could be built; %n file written</numerusform>
            <numerusform>Not all of %1 could be built; %n files written</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Built %1: %n file(s) written</source>
        <translation>
            <numerusform>Built %1: %n file written</numerusform>
            <numerusform>Built %1: %n files written</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move %n Level(s)</source>
        <translation>
            <numerusform>Move %n Level</numerusform>
            <numerusform>Move %n Levels</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n picture(s)</source>
        <translation>
            <numerusform>%n picture</numerusform>
            <numerusform>%n pictures</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 (%n note(s), listed under Problems)</source>
        <translation>
            <numerusform>%1 (%n note, listed under Problems)</numerusform>
            <numerusform>%1 (%n notes, listed under Problems)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Renamed %1, and mended %n tile(s)</source>
        <translation>
            <numerusform>Renamed %1, and mended %n tile</numerusform>
            <numerusform>Renamed %1, and mended %n tiles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Made %n duplicate(s)</source>
        <translation>
            <numerusform>Made %n duplicate</numerusform>
            <numerusform>Made %n duplicates</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n item(s)</source>
        <translation>
            <numerusform>%n item</numerusform>
            <numerusform>%n items</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s) will miss this art and no longer build.</source>
        <translation>
            <numerusform>%n tile will miss this art and no longer build.</numerusform>
            <numerusform>%n tiles will miss this art and no longer build.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>All that is on it, with %n tile(s), moves to the trash. The Tiles folder stays as it is.</source>
        <translation>
            <numerusform>All that is on it, with %n tile, moves to the trash. The Tiles folder stays as it is.</numerusform>
            <numerusform>All that is on it, with %n tiles, moves to the trash. The Tiles folder stays as it is.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Replaced the art in the open tiles, and saved %n other(s)</source>
        <translation>
            <numerusform>Replaced the art in the open tiles, and saved %n other</numerusform>
            <numerusform>Replaced the art in the open tiles, and saved %n others</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Use this for %n selected element(s):</source>
        <translation>
            <numerusform>Use this for %n selected element:</numerusform>
            <numerusform>Use this for %n selected elements:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is in %n tile(s).</source>
        <translation>
            <numerusform>%1 is in %n tile.</numerusform>
            <numerusform>%1 is in %n tiles.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No saved tile uses %n picture(s). Scripts and variations may still pick them.</source>
        <translation>
            <numerusform>No saved tile uses %n picture. Scripts and variations may still pick it.</numerusform>
            <numerusform>No saved tile uses %n pictures. Scripts and variations may still pick them.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Moved %n picture(s) to the trash</source>
        <translation>
            <numerusform>Moved %n picture to the trash</numerusform>
            <numerusform>Moved %n pictures to the trash</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s) found</source>
        <translation>
            <numerusform>%n tile found</numerusform>
            <numerusform>%n tiles found</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s) cannot be built</source>
        <translation>
            <numerusform>%n tile cannot be built</numerusform>
            <numerusform>%n tiles cannot be built</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 to replace in %n file(s). Undo in the World view takes all of it back.</source>
        <translation>
            <numerusform>%1 to replace in %n file. Undo in the World view takes all of it back.</numerusform>
            <numerusform>%1 to replace in %n files. Undo in the World view takes all of it back.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Replaced %1 in %n file(s).</source>
        <translation>
            <numerusform>Replaced %1 in %n file.</numerusform>
            <numerusform>Replaced %1 in %n files.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n page(s)</source>
        <translation>
            <numerusform>%n page</numerusform>
            <numerusform>%n pages</numerusform>
        </translation>
    </message>
</context>
</TS>
