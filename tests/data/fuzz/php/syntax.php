<?php
# One of each thing that a config may hold.
$solid = array('value' => 0x1F, "object" => ['type' => "wa\x6cl\n\u{e9}", 'at' => [1.5e3, -2, true, null]]);
$config = [
    'colors' => array(
        'ffffff' => array('value' => 0), // Air
        208600 => $solid, /* a bare key */
        '7f000000' => ['value' => 'it\'s'],
        3 => ['value' => 1.0],
    ),
];
$config['colors']['ff0000'] = ['value' => false];
return $config;
?>
