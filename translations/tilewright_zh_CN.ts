<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Tilewright</name>
    <message>
        <source>--route order needs a field named order, such as --fields order=a</source>
        <translation>--route order 需要名为 order 的字段，例如 --fields order=a</translation>
    </message>
    <message>
        <source>The background (default: the corner&apos;s colour)</source>
        <translation>背景色（默认：角落的颜色）</translation>
    </message>
    <message>
        <source>How far a channel may be from the background (default: 0, or auto for a lossy image)</source>
        <translation>各通道与背景的允许偏差（默认：0，有损图像为 auto）</translation>
    </message>
    <message>
        <source>Make every marker pixel a square of its own</source>
        <translation>将标记的每个像素视为单独的棋格</translation>
    </message>
    <message>
        <source>Drop markers of fewer than N pixels</source>
        <translation>忽略少于 N 个像素的标记</translation>
    </message>
    <message>
        <source>Which point of a marker is its position</source>
        <translation>以标记的哪个点作为其位置</translation>
    </message>
    <message>
        <source>Add each marker&apos;s width and height</source>
        <translation>附加每个标记的宽度和高度</translation>
    </message>
    <message>
        <source>Read numbers from the colour: r, g, b, a, a digit such as r10, or a%</source>
        <translation>从颜色中读取数值：r、g、b、a、某一位数字（如 r10）或 a%</translation>
    </message>
    <message>
        <source>How to order the squares (default: open, or order if there is such a field)</source>
        <translation>棋格的排序方式（默认：open；若有 order 字段则为 order）</translation>
    </message>
    <message>
        <source>Start at the square nearest to this place</source>
        <translation>从离此位置最近的棋格开始</translation>
    </message>
    <message>
        <source>Walk the route the other way</source>
        <translation>沿相反方向走完路线</translation>
    </message>
    <message>
        <source>List squares of these types apart from the route</source>
        <translation>将这些类型的棋格列在路线之外</translation>
    </message>
    <message>
        <source>Drop the leading zeros of hex types</source>
        <translation>去掉十六进制类型的前导零</translation>
    </message>
    <message>
        <source>Convert a point map to an ordered path</source>
        <translation>将点位图转换为有序路径</translation>
    </message>
    <message>
        <source>A point map, or a board file</source>
        <translation>点位图或棋盘文件</translation>
    </message>
    <message>
        <source>Where to write (default: standard output)</source>
        <translation>写入位置（默认：标准输出）</translation>
    </message>
    <message>
        <source>A legend that names the colours</source>
        <translation>为颜色命名的图例</translation>
    </message>
    <message>
        <source>json, csv, tmj, tmx or png (default: by the target&apos;s extension, else json)</source>
        <translation>json、csv、tmj、tmx 或 png（默认：依目标的扩展名而定，否则为 json）</translation>
    </message>
    <message>
        <source>Indent the JSON</source>
        <translation>缩进 JSON</translation>
    </message>
    <message>
        <source>The picture that the squares lie on</source>
        <translation>衬在棋格下方的图片</translation>
    </message>
    <message>
        <source>List the problems of levels, legends, boards, Tile Files and scripts</source>
        <translation>列出关卡、图例、棋盘、图块文件和脚本中的问题</translation>
    </message>
    <message>
        <source>Files, or folders to search</source>
        <translation>文件或要搜索的文件夹</translation>
    </message>
    <message>
        <source>The legend of every level and board (default: their own)</source>
        <translation>所有关卡和棋盘使用的图例（默认：各自的图例）</translation>
    </message>
    <message>
        <source>The User Data Folder (default: the nearest one above each file)</source>
        <translation>用户数据文件夹（默认：各文件上层最近的一个）</translation>
    </message>
    <message>
        <source>Example:</source>
        <translation>示例：</translation>
    </message>
    <message>
        <source>expected a whole number from %1 to %2</source>
        <translation>应为 %1 到 %2 之间的整数</translation>
    </message>
    <message>
        <source>Threads to use (default: one per core)</source>
        <translation>使用的线程数（默认：每个核心一个）</translation>
    </message>
    <message>
        <source>Treat warnings as errors</source>
        <translation>将警告视为错误</translation>
    </message>
    <message>
        <source>Keep running, and redo whatever depends on a file that changes</source>
        <translation>持续运行，文件更改时重新生成依赖它的内容</translation>
    </message>
    <message>
        <source>cannot write to standard output: %1</source>
        <translation>无法写入标准输出：%1</translation>
    </message>
    <message>
        <source>see --help</source>
        <translation>参见 --help</translation>
    </message>
    <message>
        <source>this is not the name of an image</source>
        <translation>这不是图像文件名</translation>
    </message>
    <message>
        <source>end it in .png</source>
        <translation>请以 .png 结尾</translation>
    </message>
    <message>
        <source>this file exists</source>
        <translation>此文件已存在</translation>
    </message>
    <message>
        <source>use --force to replace it</source>
        <translation>使用 --force 可将其替换</translation>
    </message>
    <message>
        <source>Turn level JSON back into an image</source>
        <translation>将关卡 JSON 还原为图像</translation>
    </message>
    <message>
        <source>The level to read</source>
        <translation>要读取的关卡</translation>
    </message>
    <message>
        <source>The legend that gives the colours</source>
        <translation>提供颜色的图例</translation>
    </message>
    <message>
        <source>The image to write</source>
        <translation>要写入的图像</translation>
    </message>
    <message>
        <source>Replace the target if it exists</source>
        <translation>若目标已存在则替换</translation>
    </message>
    <message>
        <source>there are more colours than the limit of %1 for a legend</source>
        <translation>颜色数超出图例的上限 %1</translation>
    </message>
    <message>
        <source>Propose a legend for images, or convert one</source>
        <translation>为图像生成建议图例，或转换图例</translation>
    </message>
    <message>
        <source>The images whose colours it lists</source>
        <translation>要列出其颜色的图像</translation>
    </message>
    <message>
        <source>A legend to start from</source>
        <translation>作为基础的图例</translation>
    </message>
    <message>
        <source>A .json, .php or .gpl file to write (default: JSON on standard output)</source>
        <translation>要写入的 .json、.php 或 .gpl 文件（默认：将 JSON 写入标准输出）</translation>
    </message>
    <message>
        <source>name an image, or a legend with -c</source>
        <translation>请指定图像，或用 -c 指定图例</translation>
    </message>
    <message>
        <source>with -d, the %1 format needs a folder as its target: end it with a slash</source>
        <translation>使用 -d 时，%1 格式的目标必须是文件夹：请以斜杠结尾</translation>
    </message>
    <message>
        <source>the %1 format needs a target, since its images go beside it</source>
        <translation>%1 格式需要指定目标，因为其图像要写在目标旁边</translation>
    </message>
    <message>
        <source>name one image, or a folder with -d</source>
        <translation>请指定一张图像，或用 -d 指定文件夹</translation>
    </message>
    <message>
        <source>--scale takes &quot;auto&quot; or a whole number from 1 to %1</source>
        <translation>--scale 应为“auto”或 1 到 %1 之间的整数</translation>
    </message>
    <message>
        <source>Convert a colour-coded image to a level</source>
        <translation>将颜色编码的图像转换为关卡</translation>
    </message>
    <message>
        <source>The image to convert (default: img.png)</source>
        <translation>要转换的图像（默认：img.png）</translation>
    </message>
    <message>
        <source>The same, as img2level takes it</source>
        <translation>同上，img2level 的写法</translation>
    </message>
    <message>
        <source>Convert every image in a folder</source>
        <translation>转换文件夹中的所有图像</translation>
    </message>
    <message>
        <source>The legend (default: legend.json beside the image, or config.php)</source>
        <translation>图例（默认：图像旁的 legend.json，或 config.php）</translation>
    </message>
    <message>
        <source>json, csv, tmj, tmx, ldtk or png (default: by the target&apos;s extension, else json)</source>
        <translation>json、csv、tmj、tmx、ldtk 或 png（默认：依目标的扩展名而定，否则为 json）</translation>
    </message>
    <message>
        <source>The image has N x N pixels a cell</source>
        <translation>图像中每个单元格为 N x N 像素</translation>
    </message>
    <message>
        <source>Match colours that differ by up to N in each channel</source>
        <translation>匹配各通道相差不超过 N 的颜色</translation>
    </message>
    <message>
        <source>Count rows from the bottom</source>
        <translation>从底部开始计算行号</translation>
    </message>
    <message>
        <source>Scale Tile Files to N pixels wide</source>
        <translation>将图块文件缩放到 N 像素宽</translation>
    </message>
    <message>
        <source>The order of a folder&apos;s levels</source>
        <translation>文件夹中关卡的顺序</translation>
    </message>
    <message>
        <source>Converts levels, boards and tiles for 2D games.</source>
        <translation>转换 2D 游戏的关卡、棋盘和图块。</translation>
    </message>
    <message>
        <source>a command is required</source>
        <translation>需要指定命令</translation>
    </message>
    <message>
        <source>there is not enough memory</source>
        <translation>内存不足</translation>
    </message>
    <message>
        <source>--seed takes a whole number</source>
        <translation>--seed 应为整数</translation>
    </message>
    <message>
        <source>Run Tile Builder scripts on the Workbench</source>
        <translation>对 Workbench 运行 Tile Builder 脚本</translation>
    </message>
    <message>
        <source>Names of scripts in the Scripts folder (default: those in config.txt)</source>
        <translation>Scripts 文件夹中的脚本名（默认：config.txt 中列出的脚本）</translation>
    </message>
    <message>
        <source>The configuration file (default: config.txt here, else beside the program)</source>
        <translation>配置文件（默认：当前文件夹的 config.txt，否则为程序旁的）</translation>
    </message>
    <message>
        <source>The User Data Folder (default: the one in config.txt)</source>
        <translation>用户数据文件夹（默认：config.txt 中指定的）</translation>
    </message>
    <message>
        <source>Write nothing, and print what would change</source>
        <translation>不写入任何内容，只显示将发生的更改</translation>
    </message>
    <message>
        <source>Make resample_elements repeatable</source>
        <translation>使 resample_elements 的结果可重现</translation>
    </message>
    <message>
        <source>--atlas names its own target, so it cannot be used with -t</source>
        <translation>--atlas 已指定目标，不能与 -t 同时使用</translation>
    </message>
    <message>
        <source>--atlas takes the name of a PNG file, such as sheet.png</source>
        <translation>--atlas 应为 PNG 文件名，例如 sheet.png</translation>
    </message>
    <message>
        <source>--resize takes a factor above 0, such as 0.5</source>
        <translation>--resize 应为大于 0 的倍数，例如 0.5</translation>
    </message>
    <message>
        <source>--atlas-size needs --atlas</source>
        <translation>--atlas-size 需要与 --atlas 一起使用</translation>
    </message>
    <message>
        <source>--resize and --no-border need a target, so that a pack&apos;s own PNGs are kept</source>
        <translation>--resize 和 --no-border 需要指定目标，以免覆盖素材包自带的 PNG</translation>
    </message>
    <message>
        <source>several tiles need a folder as their target: end it with a slash</source>
        <translation>多个图块的目标必须是文件夹：请以斜杠结尾</translation>
    </message>
    <message>
        <source>Render Tile Files to PNG</source>
        <translation>将图块文件渲染为 PNG</translation>
    </message>
    <message>
        <source>Tile Files, or folders to search for them</source>
        <translation>图块文件，或要在其中搜索的文件夹</translation>
    </message>
    <message>
        <source>The User Data Folder (default: the nearest one above each tile)</source>
        <translation>用户数据文件夹（默认：各图块上层最近的一个）</translation>
    </message>
    <message>
        <source>Where to write (default: beside each tile)</source>
        <translation>写入位置（默认：各图块旁）</translation>
    </message>
    <message>
        <source>Scale the finished tile; needs a target</source>
        <translation>缩放完成的图块；需要指定目标</translation>
    </message>
    <message>
        <source>Leave the border out; needs a target</source>
        <translation>不含边框；需要指定目标</translation>
    </message>
    <message>
        <source>Write one sheet and its JSON instead of a PNG per tile</source>
        <translation>输出一张精灵表及其 JSON，而非每个图块一张 PNG</translation>
    </message>
    <message>
        <source>The largest side of a sheet; more sheets take the rest (default: 4096)</source>
        <translation>精灵表的最大边长；放不下的写入后续精灵表（默认：4096）</translation>
    </message>
    <message>
        <source>Usage: tilewright [FILE...]
Opens levels, boards, Tile Files and scripts in the editor.

Example:
  tilewright cave.png
</source>
        <translation>用法：tilewright [文件...]
在编辑器中打开关卡、棋盘、图块文件和脚本。

示例：
  tilewright cave.png
</translation>
    </message>
    <message>
        <source>the art of &quot;%1&quot; was not found at %2</source>
        <translation>在 %2 找不到“%1”的素材</translation>
    </message>
    <message>
        <source>the art folder of &quot;%1&quot;, %2, holds no images or Tile Files</source>
        <translation>“%1”的素材文件夹 %2 中没有图像或图块文件</translation>
    </message>
    <message>
        <source>the frame of &quot;%1&quot; reaches outside %2, which is %3 pixels</source>
        <translation>“%1”的帧超出了 %2 的范围（%3 像素）</translation>
    </message>
    <message>
        <source>the autotile sheet of &quot;%1&quot; is %2 pixels, which does not divide into %3 frames</source>
        <translation>“%1”的自动拼接精灵表为 %2 像素，无法均分为 %3 帧</translation>
    </message>
    <message>
        <source>scale Tile Files down with tile_size (--tile-size), or use smaller cells</source>
        <translation>请用 tile_size（--tile-size）缩小图块文件，或使用更小的单元格</translation>
    </message>
    <message>
        <source>cannot write the file: %1</source>
        <translation>无法写入文件：%1</translation>
    </message>
    <message>
        <source>this is a folder, not a file</source>
        <translation>这是文件夹，不是文件</translation>
    </message>
    <message>
        <source>the file does not exist</source>
        <translation>文件不存在</translation>
    </message>
    <message>
        <source>cannot read the file: %1</source>
        <translation>无法读取文件：%1</translation>
    </message>
    <message>
        <source>cannot make the folder %1</source>
        <translation>无法创建文件夹 %1</translation>
    </message>
    <message>
        <source>the target is one of the inputs</source>
        <translation>目标是输入文件之一</translation>
    </message>
    <message>
        <source>choose another target</source>
        <translation>请选择其他目标</translation>
    </message>
    <message>
        <source>the key &quot;%1&quot; appears twice</source>
        <translation>键“%1”出现了两次</translation>
    </message>
    <message>
        <source>this is not valid JSON: %1</source>
        <translation>这不是有效的 JSON：%1</translation>
    </message>
    <message>
        <source>a size of %1x%2 is past the limit of 65,536 a side and 268,435,456 pixels</source>
        <translation>尺寸 %1x%2 超出上限（边长 65,536，共 268,435,456 像素）</translation>
    </message>
    <message>
        <source>nesting is past the limit of %1 levels</source>
        <translation>嵌套超出 %1 层的上限</translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation>已取消</translation>
    </message>
    <message>
        <source>did you mean &quot;%1&quot;?</source>
        <translation>是否想输入“%1”？</translation>
    </message>
    <message>
        <source>the file is past the limit of 16 MiB for text</source>
        <translation>文件超出文本的 16 MiB 上限</translation>
    </message>
    <message>
        <source>the UTF-16 text is cut off in the middle of a character</source>
        <translation>UTF-16 文本在字符中间被截断</translation>
    </message>
    <message>
        <source>the file is not text, or is UTF-16 without a byte order mark</source>
        <translation>文件不是文本，或是没有字节顺序标记的 UTF-16</translation>
    </message>
    <message>
        <source>save it as UTF-8</source>
        <translation>请保存为 UTF-8</translation>
    </message>
    <message>
        <source>the file is marked as UTF-8 but holds other bytes</source>
        <translation>文件标记为 UTF-8，但含有其他字节</translation>
    </message>
    <message>
        <source>the backdrop&apos;s size is %1x%2, but the point map&apos;s is %3x%4</source>
        <translation>底图尺寸为 %1x%2，而点位图为 %3x%4</translation>
    </message>
    <message>
        <source>a board file must be a JSON object</source>
        <translation>棋盘文件必须是 JSON 对象</translation>
    </message>
    <message>
        <source>the board file has version %1, but this program reads only up to version %2</source>
        <translation>棋盘文件的版本为 %1，但本程序最高只能读取版本 %2</translation>
    </message>
    <message>
        <source>update Tilewright</source>
        <translation>请更新 Tilewright</translation>
    </message>
    <message>
        <source>expected a path</source>
        <translation>应为路径</translation>
    </message>
    <message>
        <source>unknown key &quot;%1&quot;</source>
        <translation>未知的键“%1”</translation>
    </message>
    <message>
        <source>expected a list</source>
        <translation>应为列表</translation>
    </message>
    <message>
        <source>expected either &quot;at&quot;, or &quot;add&quot; with &quot;color&quot; and perhaps &quot;size&quot;</source>
        <translation>应为 &quot;at&quot;，或带有 &quot;color&quot;（及可选的 &quot;size&quot;）的 &quot;add&quot;</translation>
    </message>
    <message>
        <source>expected a width and a height from 1 to the limit of 65,536</source>
        <translation>宽度和高度应在 1 到上限 65,536 之间</translation>
    </message>
    <message>
        <source>expected one of: %1</source>
        <translation>应为以下之一：%1</translation>
    </message>
    <message>
        <source>expected NAME=SOURCE, where a source is r, g, b, a, a digit such as r100, r10 or r1, or a%</source>
        <translation>应为“名称=来源”，来源可以是 r、g、b、a、某一位数字（如 r100、r10、r1）或 a%</translation>
    </message>
    <message>
        <source>x and y are the position, and cannot be fields</source>
        <translation>x 和 y 表示位置，不能用作字段</translation>
    </message>
    <message>
        <source>the field &quot;%1&quot; is given twice</source>
        <translation>字段“%1”指定了两次</translation>
    </message>
    <message>
        <source>there are more fields than the limit of %1</source>
        <translation>字段数超出上限 %1</translation>
    </message>
    <message>
        <source>expected auto, or a whole number from 0 to 255</source>
        <translation>应为 auto 或 0 到 255 之间的整数</translation>
    </message>
    <message>
        <source>expected a list of types</source>
        <translation>应为类型列表</translation>
    </message>
    <message>
        <source>expected a colour as rrggbb or rrggbbaa</source>
        <translation>应为 rrggbb 或 rrggbbaa 形式的颜色</translation>
    </message>
    <message>
        <source>expected x and y as whole numbers, within the limit of 1,000,000</source>
        <translation>x 和 y 应为整数，且不超过上限 1,000,000</translation>
    </message>
    <message>
        <source>expected true or false</source>
        <translation>应为 true 或 false</translation>
    </message>
    <message>
        <source>the square at %1 is far smaller than the rest, so probably a speck</source>
        <translation>%1 处的棋格远小于其他棋格，可能是杂点</translation>
    </message>
    <message>
        <source>delete it, or raise the smallest area</source>
        <translation>请将其删除，或增大最小面积</translation>
    </message>
    <message>
        <source>the hop from %1 to %2 is far longer than the rest</source>
        <translation>从 %1 到 %2 的一步远长于其他各步</translation>
    </message>
    <message>
        <source>look for a missing marker, or correct the order</source>
        <translation>请检查是否缺少标记，或修正顺序</translation>
    </message>
    <message>
        <source>the route crosses itself: the hop from %1 crosses the one from %2</source>
        <translation>路线自相交叉：从 %1 出发的一步与从 %2 出发的一步相交</translation>
    </message>
    <message>
        <source>correct the order</source>
        <translation>请修正顺序</translation>
    </message>
    <message>
        <source>the square at %1 has no order number</source>
        <translation>%1 处的棋格没有序号</translation>
    </message>
    <message>
        <source>add a field such as order=a, or choose another route</source>
        <translation>请添加 order=a 之类的字段，或选择其他路线</translation>
    </message>
    <message>
        <source>the order number %1 is repeated, at %2 and %3</source>
        <translation>序号 %1 重复出现于 %2 和 %3</translation>
    </message>
    <message>
        <source>the file changed while it was being read</source>
        <translation>文件在读取过程中发生了更改</translation>
    </message>
    <message>
        <source>the corner (0, 0) is %1, but %2 covers most of the image and is taken as the background</source>
        <translation>角落 (0, 0) 为 %1，但 %2 覆盖了图像的大部分，因此被视为背景</translation>
    </message>
    <message>
        <source>set the background to say which is meant</source>
        <translation>请明确设置背景色</translation>
    </message>
    <message>
        <source>the board is past the limit of 100,000 squares</source>
        <translation>棋盘超出 100,000 个棋格的上限</translation>
    </message>
    <message>
        <source>check the background, the tolerance and the smallest area</source>
        <translation>请检查背景、容差和最小面积</translation>
    </message>
    <message>
        <source>the order number %1 does not fit in %2</source>
        <translation>%2 无法容纳序号 %1</translation>
    </message>
    <message>
        <source>give the order field a whole channel</source>
        <translation>请为 order 字段分配完整的通道</translation>
    </message>
    <message>
        <source>the square at %1 touches another, lies outside the image or has the background&apos;s colour</source>
        <translation>%1 处的棋格与其他棋格相接、位于图像之外或与背景同色</translation>
    </message>
    <message>
        <source>move or retype it</source>
        <translation>请移动它或更改其类型</translation>
    </message>
    <message>
        <source>the correction at %1 has no marker near it</source>
        <translation>%1 处的修正附近没有标记</translation>
    </message>
    <message>
        <source>markers of about %1, such as the one at %2, are read as %3, the nearest colour in the legend</source>
        <translation>颜色接近 %1 的标记（如 %2 处）被读作图例中最接近的颜色 %3</translation>
    </message>
    <message>
        <source>add their colour to the legend</source>
        <translation>请将其颜色添加到图例</translation>
    </message>
    <message>
        <source>the order names %1, which has no square near it</source>
        <translation>顺序中包含 %1，但其附近没有棋格</translation>
    </message>
    <message>
        <source>the square at %1 is both %2 and %3, so two markers probably touch</source>
        <translation>%1 处的棋格同时含有 %2 和 %3，可能是两个标记相接</translation>
    </message>
    <message>
        <source>leave a gap between them</source>
        <translation>请在两者之间留出间隙</translation>
    </message>
    <message numerus="yes">
        <source>the legend has no entry for %1, the colour of %n square(s), first at %2</source>
        <translation>
            <numerusform>图例中没有 %1 的条目，有 %n 个棋格使用此颜色，第一个位于 %2</numerusform>
        </translation>
    </message>
    <message>
        <source>there are no markers on the background %1</source>
        <translation>背景 %1 上没有标记</translation>
    </message>
    <message>
        <source>the board has no squares</source>
        <translation>棋盘上没有棋格</translation>
    </message>
    <message numerus="yes">
        <source>%n more problem(s) of the same kind</source>
        <translation>
            <numerusform>另有 %n 个同类问题</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 also gives the frame &quot;%2&quot;</source>
        <translation>%1 也会生成帧“%2”</translation>
    </message>
    <message>
        <source>name a folder that holds both instead</source>
        <translation>请改为指定同时包含两者的文件夹</translation>
    </message>
    <message>
        <source>the tile needs a sheet of %1 pixels, but the atlas size is %2</source>
        <translation>图块需要 %1 像素的精灵表，但图集尺寸为 %2</translation>
    </message>
    <message>
        <source>use a larger atlas size, or resize the tiles</source>
        <translation>请增大图集尺寸，或缩小图块</translation>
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
        <translation>PNG 素材效果图</translation>
    </message>
    <message>
        <source>Tiled JSON Map</source>
        <translation>Tiled JSON 地图</translation>
    </message>
    <message>
        <source>Tiled XML Map</source>
        <translation>Tiled XML 地图</translation>
    </message>
    <message>
        <source>LDtk Project</source>
        <translation>LDtk 项目</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of the formats: %2</source>
        <translation>“%1”不是以下格式之一：%2</translation>
    </message>
    <message>
        <source>LDtk holds only whole numbers from 0 up, so these values were remapped: %1</source>
        <translation>LDtk 只能保存从 0 起的整数，因此已重新映射以下值：%1</translation>
    </message>
    <message>
        <source>LDtk has no hex grids, so it will show the cells as squares</source>
        <translation>LDtk 不支持六边形网格，单元格将显示为方形</translation>
    </message>
    <message>
        <source>the cell is %1x%2 pixels, and Tiled may round the odd sides of a hex down</source>
        <translation>单元格为 %1x%2 像素，Tiled 可能会将六边形的奇数边长向下取整</translation>
    </message>
    <message>
        <source>set an even &quot;cell&quot; in the legend</source>
        <translation>请在图例中将 &quot;cell&quot; 设为偶数</translation>
    </message>
    <message>
        <source>a palette in this format cannot have transparent colours</source>
        <translation>此格式的调色板不能包含透明颜色</translation>
    </message>
    <message>
        <source>the image is an animation or has several pages; only its first frame is read</source>
        <translation>图像是动画或有多页；只读取第一帧</translation>
    </message>
    <message>
        <source>a pixel&apos;s index is outside the palette</source>
        <translation>某个像素的索引超出了调色板范围</translation>
    </message>
    <message>
        <source>it has no pixels</source>
        <translation>其中没有像素</translation>
    </message>
    <message>
        <source>the image is truncated: the file ends too early</source>
        <translation>图像不完整：文件过早结束</translation>
    </message>
    <message>
        <source>export or copy it again</source>
        <translation>请重新导出或复制</translation>
    </message>
    <message>
        <source>the image is damaged: %1</source>
        <translation>图像已损坏：%1</translation>
    </message>
    <message>
        <source>its header is not valid</source>
        <translation>文件头无效</translation>
    </message>
    <message>
        <source>its pixel data cannot be decoded</source>
        <translation>无法解码像素数据</translation>
    </message>
    <message>
        <source>this variant of the image format is not supported</source>
        <translation>不支持该图像格式的这一变体</translation>
    </message>
    <message>
        <source>save it as PNG</source>
        <translation>请保存为 PNG</translation>
    </message>
    <message>
        <source>the image cannot be encoded in this format</source>
        <translation>无法以此格式编码图像</translation>
    </message>
    <message>
        <source>a GIF needs a palette of at most 256 colours</source>
        <translation>GIF 需要不超过 256 色的调色板</translation>
    </message>
    <message>
        <source>a GIF can have only one transparent colour, and no half-transparent ones</source>
        <translation>GIF 只能有一种透明颜色，且不能有半透明颜色</translation>
    </message>
    <message>
        <source>a required chunk is missing</source>
        <translation>缺少必需的数据块</translation>
    </message>
    <message>
        <source>a checksum is wrong</source>
        <translation>校验和错误</translation>
    </message>
    <message>
        <source>WebP cannot store a palette</source>
        <translation>WebP 无法保存调色板</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>文件为空</translation>
    </message>
    <message>
        <source>this is not a PNG, GIF, BMP, TGA, TIFF, WebP or JPEG image</source>
        <translation>这不是 PNG、GIF、BMP、TGA、TIFF、WebP 或 JPEG 图像</translation>
    </message>
    <message>
        <source>an image needs at least one pixel</source>
        <translation>图像至少需要一个像素</translation>
    </message>
    <message>
        <source>a palette holds at most 256 colours</source>
        <translation>调色板最多容纳 256 种颜色</translation>
    </message>
    <message>
        <source>JPEG cannot store colours exactly</source>
        <translation>JPEG 无法精确保存颜色</translation>
    </message>
    <message>
        <source>a palette holds only opaque colours, so these are left out: %1</source>
        <translation>调色板只能包含不透明颜色，因此已略去：%1</translation>
    </message>
    <message>
        <source>there is no legend.json or config.php for this image</source>
        <translation>此图像没有对应的 legend.json 或 config.php</translation>
    </message>
    <message>
        <source>name a legend with -c, or make one with &quot;tilewright-cli legend&quot;</source>
        <translation>请用 -c 指定图例，或用“tilewright-cli legend”创建</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a whole number from %2 to %3</source>
        <translation>&quot;%1&quot; 必须是 %2 到 %3 之间的整数</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be text in quotes</source>
        <translation>&quot;%1&quot; 必须是带引号的文本</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be one of: %2</source>
        <translation>&quot;%1&quot; 必须是以下之一：%2</translation>
    </message>
    <message>
        <source>&quot;frame&quot; must be [x, y, width, height] in whole pixels</source>
        <translation>&quot;frame&quot; 必须是以整数像素表示的 [x, y, 宽, 高]</translation>
    </message>
    <message>
        <source>&quot;cell&quot; must be [width, height] in whole pixels, up to the limit of %1</source>
        <translation>&quot;cell&quot; 必须是以整数像素表示的 [宽, 高]，上限为 %1</translation>
    </message>
    <message>
        <source>&quot;object&quot; must hold named fields, such as a &quot;type&quot;</source>
        <translation>&quot;object&quot; 必须包含具名字段，例如 &quot;type&quot;</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be true or false</source>
        <translation>&quot;%1&quot; 必须是 true 或 false</translation>
    </message>
    <message>
        <source>this legend has version %1, and this Tilewright reads up to version %2</source>
        <translation>此图例的版本为 %1，而当前 Tilewright 最高只能读取版本 %2</translation>
    </message>
    <message>
        <source>the entry for %1 must hold named fields, such as a &quot;value&quot;</source>
        <translation>%1 的条目必须包含具名字段，例如 &quot;value&quot;</translation>
    </message>
    <message>
        <source>this is not a legend: it has no &quot;colors&quot; table</source>
        <translation>这不是图例：缺少 &quot;colors&quot; 表</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a colour key</source>
        <translation>“%1”不是颜色键</translation>
    </message>
    <message>
        <source>use rrggbb, rrggbbaa, a palette index or &quot;transparent&quot;</source>
        <translation>请使用 rrggbb、rrggbbaa、调色板索引或“transparent”</translation>
    </message>
    <message>
        <source>the colour %1 has two entries</source>
        <translation>颜色 %1 有两个条目</translation>
    </message>
    <message>
        <source>the later one is used</source>
        <translation>将使用后一个</translation>
    </message>
    <message>
        <source>img2level has no &quot;%1&quot; setting, so it is left out</source>
        <translation>img2level 没有 &quot;%1&quot; 设置，因此已略去</translation>
    </message>
    <message>
        <source>img2level has no key like %1, so it is left out</source>
        <translation>img2level 不支持 %1 这样的键，因此已略去</translation>
    </message>
    <message>
        <source>img2level cannot tell %1 from the next alpha value</source>
        <translation>img2level 无法区分 %1 与相邻的 Alpha 值</translation>
    </message>
    <message>
        <source>img2level cannot keep these fields of %1: %2</source>
        <translation>img2level 无法保留 %1 的以下字段：%2</translation>
    </message>
    <message>
        <source>this is not a legend: it neither sets $config nor returns an array</source>
        <translation>这不是图例：既未设置 $config，也未返回数组</translation>
    </message>
    <message>
        <source>the file ends too early</source>
        <translation>文件过早结束</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not understood here</source>
        <translation>此处无法识别“%1”</translation>
    </message>
    <message>
        <source>PHP is read as data and never run, so use only arrays, plain values and variables</source>
        <translation>PHP 只作为数据读取而不会运行，请只使用数组、普通值和变量</translation>
    </message>
    <message>
        <source>expected &quot;%1&quot;</source>
        <translation>应为“%1”</translation>
    </message>
    <message>
        <source>this sets an item of something that is not an array</source>
        <translation>此处为非数组的值设置了数组项</translation>
    </message>
    <message>
        <source>an array key must be text in quotes or a whole number</source>
        <translation>数组的键必须是带引号的文本或整数</translation>
    </message>
    <message>
        <source>the escapes in this string do not spell UTF-8 text</source>
        <translation>此字符串中的转义序列不能构成 UTF-8 文本</translation>
    </message>
    <message>
        <source>put a colour in quotes</source>
        <translation>请给颜色加上引号</translation>
    </message>
    <message>
        <source>$%1 is read before it is set</source>
        <translation>$%1 在赋值之前就被读取</translation>
    </message>
    <message>
        <source>the variables expand past the limit of %1 MiB</source>
        <translation>变量展开后超出 %1 MiB 的上限</translation>
    </message>
    <message>
        <source>there is text outside the PHP tags</source>
        <translation>PHP 标签之外有文本</translation>
    </message>
    <message>
        <source>start the code with &lt;?php</source>
        <translation>代码请以 &lt;?php 开头</translation>
    </message>
    <message>
        <source>this comment is never closed</source>
        <translation>此注释未闭合</translation>
    </message>
    <message>
        <source>this Unicode escape names no character</source>
        <translation>此 Unicode 转义序列不对应任何字符</translation>
    </message>
    <message>
        <source>a variable inside a string is not understood</source>
        <translation>不支持字符串内的变量</translation>
    </message>
    <message>
        <source>use single quotes to keep the $ as text</source>
        <translation>请使用单引号，将 $ 保留为文本</translation>
    </message>
    <message>
        <source>this string is never closed</source>
        <translation>此字符串未闭合</translation>
    </message>
    <message>
        <source>a scale of %1 does not divide the image&apos;s size, %2x%3</source>
        <translation>图像尺寸 %2x%3 不能被比例 %1 整除</translation>
    </message>
    <message>
        <source>the levels are in byte order, so %1 comes before %2</source>
        <translation>关卡按字节顺序排列，因此 %1 排在 %2 之前</translation>
    </message>
    <message>
        <source>use --sort natural to order numbers by value, or --sort name to keep this</source>
        <translation>使用 --sort natural 按数值排序，或用 --sort name 保持此顺序</translation>
    </message>
    <message>
        <source>these are included, though img2level would skip them: %1</source>
        <translation>已包含以下文件，但 img2level 会跳过它们：%1</translation>
    </message>
    <message>
        <source>move them away, or use --sort name to keep them</source>
        <translation>请将它们移走，或用 --sort name 保留</translation>
    </message>
    <message>
        <source>this is a folder</source>
        <translation>这是文件夹</translation>
    </message>
    <message>
        <source>convert a folder with -d</source>
        <translation>请用 -d 转换文件夹</translation>
    </message>
    <message>
        <source>there is no such folder, or it cannot be read</source>
        <translation>文件夹不存在或无法读取</translation>
    </message>
    <message>
        <source>there are no images in this folder</source>
        <translation>此文件夹中没有图像</translation>
    </message>
    <message>
        <source>this and %1 would both be written to %2</source>
        <translation>此文件和 %1 都将写入 %2</translation>
    </message>
    <message>
        <source>rename one of them</source>
        <translation>请重命名其中一个</translation>
    </message>
    <message numerus="yes">
        <source>unknown colour %1 in %n cell(s), first at (%2, %3)</source>
        <translation>
            <numerusform>%n 个单元格中有未知颜色 %1，第一个位于 (%2, %3)</numerusform>
        </translation>
    </message>
    <message>
        <source>the nearest entry is %1</source>
        <translation>最接近的条目是 %1</translation>
    </message>
    <message numerus="yes">
        <source>%n more unknown colour(s); cells affected: %1</source>
        <translation>
            <numerusform>另有 %n 种未知颜色；涉及的单元格数：%1</numerusform>
        </translation>
    </message>
    <message>
        <source>this image&apos;s lossy compression has shifted its colours</source>
        <translation>此图像的有损压缩使颜色产生了偏差</translation>
    </message>
    <message>
        <source>try --tolerance, or save the level as PNG</source>
        <translation>请尝试 --tolerance，或将关卡保存为 PNG</translation>
    </message>
    <message numerus="yes">
        <source>%1 is in %n cell(s), below its minimum of %2</source>
        <translation>
            <numerusform>%1 出现在 %n 个单元格中，少于下限 %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is in %n cell(s), above its maximum of %2</source>
        <translation>
            <numerusform>%1 出现在 %n 个单元格中，多于上限 %2</numerusform>
        </translation>
    </message>
    <message>
        <source>this is an array, not one level</source>
        <translation>这是数组，不是单个关卡</translation>
    </message>
    <message>
        <source>import one level at a time</source>
        <translation>请每次导入一个关卡</translation>
    </message>
    <message>
        <source>this is not a level: it has no &quot;data&quot; rows</source>
        <translation>这不是关卡：缺少 &quot;data&quot; 行</translation>
    </message>
    <message>
        <source>row %1 must be an array of cells, as long as the first row</source>
        <translation>第 %1 行必须是与第一行等长的单元格数组</translation>
    </message>
    <message>
        <source>&quot;objects&quot; must be an array</source>
        <translation>&quot;objects&quot; 必须是数组</translation>
    </message>
    <message>
        <source>an object needs whole numbers for &quot;x&quot; and &quot;y&quot;</source>
        <translation>对象的 &quot;x&quot; 和 &quot;y&quot; 必须是整数</translation>
    </message>
    <message>
        <source>the object at (%1, %2) is outside the level</source>
        <translation>(%1, %2) 处的对象位于关卡之外</translation>
    </message>
    <message>
        <source>no colour fits the cell at (%1, %2), which has two objects</source>
        <translation>(%1, %2) 处的单元格有两个对象，没有与之匹配的颜色</translation>
    </message>
    <message>
        <source>no colour fits the cell at (%1, %2), with the value %3 and the object %4</source>
        <translation>(%1, %2) 处的单元格值为 %3、对象为 %4，没有与之匹配的颜色</translation>
    </message>
    <message>
        <source>no colour fits the cell at (%1, %2), with the value %3</source>
        <translation>(%1, %2) 处的单元格值为 %3，没有与之匹配的颜色</translation>
    </message>
    <message>
        <source>add an entry for it to the legend</source>
        <translation>请在图例中为其添加条目</translation>
    </message>
    <message>
        <source>the configuration file is neither in the working folder nor beside the program</source>
        <translation>工作文件夹和程序旁都没有配置文件</translation>
    </message>
    <message>
        <source>put it there, name it with --config, or give a script and --data</source>
        <translation>请将其放到该处、用 --config 指定，或提供脚本和 --data</translation>
    </message>
    <message>
        <source>write &quot;User Data Folder: path\to\the\folder&quot;</source>
        <translation>请写成 &quot;User Data Folder: path\to\the\folder&quot;</translation>
    </message>
    <message>
        <source>the file names no User Data Folder</source>
        <translation>文件未指定用户数据文件夹</translation>
    </message>
    <message>
        <source>could not find the User Data Folder at %1</source>
        <translation>在 %1 找不到用户数据文件夹</translation>
    </message>
    <message>
        <source>the file names no script</source>
        <translation>文件未指定脚本</translation>
    </message>
    <message>
        <source>write &quot;Run Scripts: export.script.txt&quot;</source>
        <translation>请写成 &quot;Run Scripts: export.script.txt&quot;</translation>
    </message>
    <message>
        <source>unknown script type &quot;%1&quot;</source>
        <translation>未知的脚本类型“%1”</translation>
    </message>
    <message>
        <source>write &quot;set_type = tile script&quot; or &quot;set_type = operational script&quot;</source>
        <translation>请写成 &quot;set_type = tile script&quot; 或 &quot;set_type = operational script&quot;</translation>
    </message>
    <message>
        <source>gather takes two folders, each between quotation marks</source>
        <translation>gather 需要两个文件夹，且各自加上引号</translation>
    </message>
    <message>
        <source>the script&apos;s name is empty</source>
        <translation>脚本名为空</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a path, not a script&apos;s name</source>
        <translation>“%1”是路径，不是脚本名</translation>
    </message>
    <message>
        <source>give only the name of a script in the Scripts folder</source>
        <translation>请只填写 Scripts 文件夹中的脚本名</translation>
    </message>
    <message>
        <source>unknown command &quot;%1&quot;</source>
        <translation>未知命令“%1”</translation>
    </message>
    <message>
        <source>a line reads &quot;command&quot; or &quot;command = argument&quot;</source>
        <translation>每行应写作“命令”或“命令 = 参数”</translation>
    </message>
    <message>
        <source>for example: %1 = %2</source>
        <translation>例如：%1 = %2</translation>
    </message>
    <message>
        <source>%1 takes no argument</source>
        <translation>%1 不接受参数</translation>
    </message>
    <message>
        <source>expected &quot;=&quot; and an argument after %1</source>
        <translation>%1 之后应有“=”和参数</translation>
    </message>
    <message>
        <source>%1 cannot be used in a tile script</source>
        <translation>%1 不能用于图块脚本</translation>
    </message>
    <message>
        <source>move it to a script that starts with &quot;set_type = operational script&quot;</source>
        <translation>请将其移到以 &quot;set_type = operational script&quot; 开头的脚本中</translation>
    </message>
    <message>
        <source>%1 cannot be used in an operational script</source>
        <translation>%1 不能用于操作脚本</translation>
    </message>
    <message>
        <source>move it to a script that starts with &quot;set_type = tile script&quot;</source>
        <translation>请将其移到以 &quot;set_type = tile script&quot; 开头的脚本中</translation>
    </message>
    <message>
        <source>the script has a second set_type</source>
        <translation>脚本中出现了第二个 set_type</translation>
    </message>
    <message>
        <source>remove this line</source>
        <translation>请删除此行</translation>
    </message>
    <message>
        <source>set_type must come before every other command</source>
        <translation>set_type 必须位于所有其他命令之前</translation>
    </message>
    <message>
        <source>the script has no set_type, so it is skipped</source>
        <translation>脚本没有 set_type，因此已跳过</translation>
    </message>
    <message>
        <source>start it with &quot;set_type = tile script&quot; or &quot;set_type = operational script&quot;</source>
        <translation>请以 &quot;set_type = tile script&quot; 或 &quot;set_type = operational script&quot; 开头</translation>
    </message>
    <message>
        <source>could not find a script at %1</source>
        <translation>在 %1 找不到脚本</translation>
    </message>
    <message>
        <source>scripts are in the Scripts folder and end in .script.txt</source>
        <translation>脚本位于 Scripts 文件夹中，并以 .script.txt 结尾</translation>
    </message>
    <message>
        <source>the script and those it calls are past the limit of 1,000,000 commands</source>
        <translation>脚本及其调用的脚本超出 1,000,000 条命令的上限</translation>
    </message>
    <message>
        <source>could not find the User Data Folder</source>
        <translation>找不到用户数据文件夹</translation>
    </message>
    <message>
        <source>keep the script in that folder&apos;s Scripts folder</source>
        <translation>请将脚本放在该文件夹的 Scripts 子文件夹中</translation>
    </message>
    <message>
        <source>the scripts call each other in a cycle: %1</source>
        <translation>脚本之间存在循环调用：%1</translation>
    </message>
    <message>
        <source>a tile script cannot execute the operational script %1</source>
        <translation>图块脚本不能执行操作脚本 %1</translation>
    </message>
    <message>
        <source>could not find the folder &quot;%1&quot; in %2</source>
        <translation>在 %2 中找不到文件夹“%1”</translation>
    </message>
    <message>
        <source>gather&apos;s first folder is relative to Tiles</source>
        <translation>gather 的第一个文件夹是相对于 Tiles 的路径</translation>
    </message>
    <message>
        <source>Running %1</source>
        <translation>正在运行 %1</translation>
    </message>
    <message>
        <source>Skipping %1</source>
        <translation>跳过 %1</translation>
    </message>
    <message>
        <source>would copy %1 to %2</source>
        <translation>将把 %1 复制到 %2</translation>
    </message>
    <message>
        <source>copied %1 to %2</source>
        <translation>已将 %1 复制到 %2</translation>
    </message>
    <message>
        <source>the Workbench holds no Tile Files</source>
        <translation>Workbench 中没有图块文件</translation>
    </message>
    <message>
        <source>copy some there, or fetch them with gather</source>
        <translation>请复制一些进去，或用 gather 获取</translation>
    </message>
    <message>
        <source>would save %1</source>
        <translation>将保存 %1</translation>
    </message>
    <message>
        <source>saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>would build %1</source>
        <translation>将生成 %1</translation>
    </message>
    <message>
        <source>built %1</source>
        <translation>已生成 %1</translation>
    </message>
    <message>
        <source>the identifier is empty</source>
        <translation>标识符为空</translation>
    </message>
    <message>
        <source>%1 is more than one part of an identifier</source>
        <translation>%1 包含了标识符的多个部分</translation>
    </message>
    <message>
        <source>cannot read the identifier %1</source>
        <translation>无法读取标识符 %1</translation>
    </message>
    <message>
        <source>write &quot;Pack\Group\Name&quot;, pack:&quot;...&quot;, group:&quot;...&quot; or name:&quot;...&quot;</source>
        <translation>请写成 &quot;素材包\分组\名称&quot;、pack:&quot;...&quot;、group:&quot;...&quot; 或 name:&quot;...&quot;</translation>
    </message>
    <message>
        <source>%1 (stopped at %2)</source>
        <translation>%1（停止于 %2）</translation>
    </message>
    <message>
        <source>could not find any art to resample &quot;%1&quot; from in %2</source>
        <translation>在 %2 中找不到可供“%1”重新抽取的素材</translation>
    </message>
    <message>
        <source>a link leads out of the Workbench, and scripts write only inside it</source>
        <translation>有链接指向 Workbench 之外，而脚本只能在其内部写入</translation>
    </message>
    <message>
        <source>replace the link with a copy</source>
        <translation>请用副本替换该链接</translation>
    </message>
    <message>
        <source>write &quot;bottom-offset: 30&quot;</source>
        <translation>请写成 &quot;bottom-offset: 30&quot;</translation>
    </message>
    <message>
        <source>leave out &quot;.png&quot;</source>
        <translation>请去掉“.png”</translation>
    </message>
    <message>
        <source>an identifier reads &quot;Pack\Group\Name&quot;</source>
        <translation>标识符应写作 &quot;素材包\分组\名称&quot;</translation>
    </message>
    <message>
        <source>could not find &quot;%1&quot;, as there is no User Data Folder</source>
        <translation>没有用户数据文件夹，因此找不到“%1”</translation>
    </message>
    <message>
        <source>keep the tile below the folder that holds Elements or Grounds, or give --data</source>
        <translation>请将图块放在含有 Elements 或 Grounds 的文件夹之下，或指定 --data</translation>
    </message>
    <message>
        <source>could not find &quot;%1&quot; at %2</source>
        <translation>在 %2 找不到“%1”</translation>
    </message>
    <message>
        <source>could not read &quot;%1&quot; at %2</source>
        <translation>无法读取位于 %2 的“%1”</translation>
    </message>
    <message>
        <source>name the folder that holds Elements, Grounds and Scripts</source>
        <translation>请指定含有 Elements、Grounds 和 Scripts 的文件夹</translation>
    </message>
    <message>
        <source>&quot;%1&quot; leads outside its folder</source>
        <translation>“%1”指向其文件夹之外</translation>
    </message>
    <message>
        <source>write it without &quot;..&quot;, a drive or a leading slash</source>
        <translation>请勿包含“..”、盘符或开头的斜杠</translation>
    </message>
    <message>
        <source>there is a stray quotation mark in %1</source>
        <translation>%1 中有多余的引号</translation>
    </message>
    <message>
        <source>the folder holds no Tile Files (*.tile.txt)</source>
        <translation>文件夹中没有图块文件（*.tile.txt）</translation>
    </message>
    <message>
        <source>%1 is already the target of %2</source>
        <translation>%1 已是 %2 的目标</translation>
    </message>
    <message>
        <source>export them to different folders</source>
        <translation>请将它们导出到不同的文件夹</translation>
    </message>
    <message>
        <source>the tile has no canvas size</source>
        <translation>图块没有画布尺寸</translation>
    </message>
    <message>
        <source>add a line such as &quot;size: (840, 840)&quot; under &quot;# CANVAS&quot;</source>
        <translation>请在 &quot;# CANVAS&quot; 下添加一行，例如 &quot;size: (840, 840)&quot;</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is given twice, and the last one counts</source>
        <translation>“%1”指定了两次，以最后一次为准</translation>
    </message>
    <message>
        <source>unknown section &quot;%1&quot;, whose lines have no effect</source>
        <translation>未知的节“%1”，其中各行不起作用</translation>
    </message>
    <message>
        <source>a comment starts with //</source>
        <translation>注释以 // 开头</translation>
    </message>
    <message>
        <source>expected a colon after &quot;%1&quot;</source>
        <translation>“%1”之后应有冒号</translation>
    </message>
    <message>
        <source>this element is not drawn</source>
        <translation>此元素不会被绘制</translation>
    </message>
    <message>
        <source>move it under &quot;# ELEMENTS&quot;</source>
        <translation>请将其移到 &quot;# ELEMENTS&quot; 下</translation>
    </message>
    <message>
        <source>expected a property such as layer:main, not &quot;%1&quot;</source>
        <translation>应为 layer:main 之类的属性，而不是“%1”</translation>
    </message>
    <message>
        <source>the element has no id</source>
        <translation>元素没有 id</translation>
    </message>
    <message>
        <source>add id:&quot;Pack\Group\Name&quot;</source>
        <translation>请添加 id:&quot;素材包\分组\名称&quot;</translation>
    </message>
    <message>
        <source>expected the layer ground, main or air, not &quot;%1&quot;</source>
        <translation>图层应为 ground、main 或 air，而不是“%1”</translation>
    </message>
    <message>
        <source>expected two whole numbers such as (12, 34), not &quot;%1&quot;</source>
        <translation>应为两个整数，如 (12, 34)，而不是“%1”</translation>
    </message>
    <message>
        <source>expected a whole number, not &quot;%1&quot;</source>
        <translation>应为整数，而不是“%1”</translation>
    </message>
    <message>
        <source>%1 is past the limit of 1,000,000 either way</source>
        <translation>%1 超出 ±1,000,000 的范围</translation>
    </message>
    <message>
        <source>expected a canvas size such as (840, 840), not &quot;%1&quot;</source>
        <translation>应为画布尺寸，如 (840, 840)，而不是“%1”</translation>
    </message>
    <message>
        <source>invalid canvas size %1</source>
        <translation>画布尺寸 %1 无效</translation>
    </message>
    <message>
        <source>the width and the height must be greater than zero</source>
        <translation>宽度和高度必须大于零</translation>
    </message>
    <message>
        <source>expected true or false, not &quot;%1&quot;</source>
        <translation>应为 true 或 false，而不是“%1”</translation>
    </message>
    <message>
        <source>expected one text between quotation marks, not %1</source>
        <translation>应为一段带引号的文本，而不是 %1</translation>
    </message>
    <message>
        <source>Images and Tile Files</source>
        <translation>图像和图块文件</translation>
    </message>
    <message>
        <source>Entry Art</source>
        <translation>条目素材</translation>
    </message>
    <message>
        <source>Choose Art File…</source>
        <translation>选择素材文件…</translation>
    </message>
    <message>
        <source>Choose Folder of Variations…</source>
        <translation>选择变体文件夹…</translation>
    </message>
    <message>
        <source>Pick Frame…</source>
        <translation>选取帧…</translation>
    </message>
    <message>
        <source>Remove Art</source>
        <translation>移除素材</translation>
    </message>
    <message>
        <source>Set Art</source>
        <translation>设置素材</translation>
    </message>
    <message>
        <source>%1 looks like a sheet of several sprites.</source>
        <translation>%1 看起来是包含多个精灵的精灵表。</translation>
    </message>
    <message>
        <source>Choose Art</source>
        <translation>选择素材</translation>
    </message>
    <message>
        <source>Choose a Folder of Variations</source>
        <translation>选择变体文件夹</translation>
    </message>
    <message>
        <source>Reading art</source>
        <translation>正在读取素材</translation>
    </message>
    <message>
        <source>Pick Frame</source>
        <translation>选取帧</translation>
    </message>
    <message>
        <source>Art</source>
        <translation>素材</translation>
    </message>
    <message>
        <source>Drop on the entry</source>
        <translation>拖放到条目上</translation>
    </message>
    <message>
        <source>Drop an image, a Tile File or a folder of variations on the entry in the legend</source>
        <translation>将图像、图块文件或变体文件夹拖放到图例中的条目上</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>%1x%2 at (%3, %4)</source>
        <translation>%1x%2，位于 (%3, %4)</translation>
    </message>
    <message>
        <source>Use Whole Image</source>
        <translation>使用整张图像</translation>
    </message>
    <message>
        <source>Change Autotiling</source>
        <translation>更改自动拼接</translation>
    </message>
    <message>
        <source>Autotile</source>
        <translation>自动拼接</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Edges (4x4)</source>
        <translation>边缘 (4x4)</translation>
    </message>
    <message>
        <source>Blob (12x4)</source>
        <translation>Blob (12x4)</translation>
    </message>
    <message>
        <source>Read the art as a sheet, and give each cell the frame that joins its neighbours</source>
        <translation>将素材作为精灵表读取，为每个单元格选用与相邻单元格衔接的帧</translation>
    </message>
    <message>
        <source>Change Grid</source>
        <translation>更改网格</translation>
    </message>
    <message>
        <source>Change Cell Size</source>
        <translation>更改单元格尺寸</translation>
    </message>
    <message>
        <source>Change Tile Size</source>
        <translation>更改图块尺寸</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>方形</translation>
    </message>
    <message>
        <source>Pointy hexes</source>
        <translation>尖顶六边形</translation>
    </message>
    <message>
        <source>Flat hexes</source>
        <translation>平顶六边形</translation>
    </message>
    <message>
        <source>Cell from art</source>
        <translation>尺寸随素材</translation>
    </message>
    <message>
        <source>Make a cell as large as the first art, or as a Tile File&apos;s ground</source>
        <translation>使单元格与第一个素材或图块文件的地面等大</translation>
    </message>
    <message>
        <source>Cell size</source>
        <translation>单元格尺寸</translation>
    </message>
    <message>
        <source>Tile size</source>
        <translation>图块尺寸</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>原始</translation>
    </message>
    <message>
        <source>Scale Tile Files to this many pixels wide</source>
        <translation>将图块文件缩放到此像素宽度</translation>
    </message>
    <message>
        <source>Grid width</source>
        <translation>网格宽度</translation>
    </message>
    <message>
        <source>Grid height</source>
        <translation>网格高度</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>上</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Sprite sheet</source>
        <translation>精灵表</translation>
    </message>
    <message>
        <source>Click a sprite, or drag across several boxes.</source>
        <translation>单击一个精灵，或拖过多个方格。</translation>
    </message>
    <message>
        <source>Pick a Frame</source>
        <translation>选取帧</translation>
    </message>
    <message>
        <source>Use Frame</source>
        <translation>使用此帧</translation>
    </message>
    <message>
        <source>Export Point Map</source>
        <translation>导出点位图</translation>
    </message>
    <message>
        <source>PNG image</source>
        <translation>PNG 图像</translation>
    </message>
    <message>
        <source>Exporting %1</source>
        <translation>正在导出 %1</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>已导出 %1</translation>
    </message>
    <message>
        <source>Not exported. %1</source>
        <translation>未导出。%1</translation>
    </message>
    <message>
        <source>Select &amp;Next Square</source>
        <translation>选择下一个棋格(&amp;N)</translation>
    </message>
    <message>
        <source>Select Pre&amp;vious Square</source>
        <translation>选择上一个棋格(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Start Here</source>
        <translation>设为起点(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Reverse Route</source>
        <translation>反转路线(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Off the Path</source>
        <translation>不在路径上(&amp;O)</translation>
    </message>
    <message>
        <source>Re&amp;type as the Chosen Entry</source>
        <translation>改为所选条目的类型(&amp;T)</translation>
    </message>
    <message>
        <source>Move &amp;Earlier</source>
        <translation>顺序提前(&amp;E)</translation>
    </message>
    <message>
        <source>Move &amp;Later</source>
        <translation>顺序推后(&amp;L)</translation>
    </message>
    <message>
        <source>Order Back and &amp;Forth</source>
        <translation>按蛇形排序(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Unpin Order</source>
        <translation>取消固定顺序(&amp;U)</translation>
    </message>
    <message>
        <source>Use Po&amp;int Map…</source>
        <translation>使用点位图(&amp;I)…</translation>
    </message>
    <message>
        <source>Use &amp;Backdrop…</source>
        <translation>使用底图(&amp;B)…</translation>
    </message>
    <message>
        <source>Use Le&amp;gend…</source>
        <translation>使用图例(&amp;G)…</translation>
    </message>
    <message>
        <source>Use Legend</source>
        <translation>使用图例</translation>
    </message>
    <message>
        <source>Export Point &amp;Map…</source>
        <translation>导出点位图(&amp;M)…</translation>
    </message>
    <message>
        <source>The work was cancelled, so the route shown is not final.</source>
        <translation>计算已取消，当前显示的不是最终路线。</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Change Legend</source>
        <translation>更换图例</translation>
    </message>
    <message>
        <source>Reload %1</source>
        <translation>重新加载 %1</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>棋盘</translation>
    </message>
    <message>
        <source>A board file&apos;s name must end in .board.json.</source>
        <translation>棋盘文件名必须以 .board.json 结尾。</translation>
    </message>
    <message>
        <source>&amp;Select and Move</source>
        <translation>选择并移动(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Place Squares</source>
        <translation>放置棋格(&amp;P)</translation>
    </message>
    <message>
        <source>Click in &amp;Order</source>
        <translation>依次点选(&amp;O)</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>图例</translation>
    </message>
    <message>
        <source>Squares</source>
        <translation>棋格</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>Square &amp;Art</source>
        <translation>棋格素材(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Play the Route</source>
        <translation>播放路线(&amp;P)</translation>
    </message>
    <message>
        <source>Opacity of the point map</source>
        <translation>点位图的不透明度</translation>
    </message>
    <message>
        <source>Point map</source>
        <translation>点位图</translation>
    </message>
    <message>
        <source>Board Settings</source>
        <translation>棋盘设置</translation>
    </message>
    <message>
        <source>Read the squares from a point map, or place them yourself over a backdrop.</source>
        <translation>从点位图读取棋格，或在底图上自行放置。</translation>
    </message>
    <message>
        <source>Use Point Map…</source>
        <translation>使用点位图…</translation>
    </message>
    <message>
        <source>Use Backdrop…</source>
        <translation>使用底图…</translation>
    </message>
    <message>
        <source>Open as Board</source>
        <translation>作为棋盘打开</translation>
    </message>
    <message>
        <source>&amp;Board</source>
        <translation>棋盘(&amp;B)</translation>
    </message>
    <message>
        <source>Boards</source>
        <translation>棋盘</translation>
    </message>
    <message>
        <source>New &amp;Board</source>
        <translation>新建棋盘(&amp;B)</translation>
    </message>
    <message>
        <source>Open as Boar&amp;d…</source>
        <translation>作为棋盘打开(&amp;N)…</translation>
    </message>
    <message>
        <source>Discard Stray Corrections</source>
        <translation>丢弃无效的修正</translation>
    </message>
    <message>
        <source>Add to Legend</source>
        <translation>添加到图例</translation>
    </message>
    <message>
        <source>Delete the Square</source>
        <translation>删除该棋格</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>更改%1</translation>
    </message>
    <message>
        <source>Shortest path</source>
        <translation>最短路径</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>环路</translation>
    </message>
    <message>
        <source>Reading order</source>
        <translation>阅读顺序</translation>
    </message>
    <message>
        <source>By order field</source>
        <translation>按 order 字段</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>路线</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>The route starts at the square nearest to this x, y</source>
        <translation>路线从离此 x, y 最近的棋格开始</translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation>反向</translation>
    </message>
    <message>
        <source>Off the path</source>
        <translation>路径之外</translation>
    </message>
    <message>
        <source>No types</source>
        <translation>无类型</translation>
    </message>
    <message>
        <source>Types of square that lie beside the track, such as: house, shop</source>
        <translation>位于路径旁的棋格类型，例如：house, shop</translation>
    </message>
    <message>
        <source>Smallest area</source>
        <translation>最小面积</translation>
    </message>
    <message>
        <source>Detection</source>
        <translation>检测</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>背景</translation>
    </message>
    <message>
        <source>The colour that is no marker, as rrggbb. Left empty, it is found by itself.</source>
        <translation>不属于标记的颜色，格式为 rrggbb。留空则自动检测。</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>容差</translation>
    </message>
    <message>
        <source>How far a channel may be from the background: 0 to 255, or auto for a lossy image</source>
        <translation>各通道与背景的允许偏差：0 到 255，有损图像可用 auto</translation>
    </message>
    <message>
        <source>Markers of fewer pixels are dropped as specks</source>
        <translation>像素数少于此值的标记将作为杂点忽略</translation>
    </message>
    <message>
        <source>Single pixels</source>
        <translation>逐像素</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>锚点</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>左上</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>中心</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>Numbers to read from the colour, such as: type=r, toll=g10, order=a%</source>
        <translation>要从颜色中读取的数值，例如：type=r, toll=g10, order=a%</translation>
    </message>
    <message>
        <source>Sizes</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>Unpadded</source>
        <translation>不补零</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Backdrop</source>
        <translation>底图</translation>
    </message>
    <message>
        <source>Reverse Route</source>
        <translation>反转路线</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>%1, off the path</source>
        <translation>%1，不在路径上</translation>
    </message>
    <message>
        <source>Square %1: %2</source>
        <translation>棋格 %1：%2</translation>
    </message>
    <message>
        <source>Finding the squares</source>
        <translation>正在查找棋格</translation>
    </message>
    <message>
        <source>Finding the route</source>
        <translation>正在计算路线</translation>
    </message>
    <message>
        <source>Move Squares</source>
        <translation>移动棋格</translation>
    </message>
    <message>
        <source>Delete Squares</source>
        <translation>删除棋格</translation>
    </message>
    <message>
        <source>Put on the Path</source>
        <translation>加入路径</translation>
    </message>
    <message>
        <source>Take off the Path</source>
        <translation>移出路径</translation>
    </message>
    <message>
        <source>Set Start</source>
        <translation>设置起点</translation>
    </message>
    <message>
        <source>Change Type</source>
        <translation>更改类型</translation>
    </message>
    <message>
        <source>Change Order</source>
        <translation>更改顺序</translation>
    </message>
    <message>
        <source>Order Back and Forth</source>
        <translation>按蛇形排序</translation>
    </message>
    <message>
        <source>Unpin Order</source>
        <translation>取消固定顺序</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>There are no squares to paste</source>
        <translation>没有可粘贴的棋格</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>创建副本</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message numerus="yes">
        <source>%n square(s)</source>
        <translation>
            <numerusform>%n 个棋格</numerusform>
        </translation>
    </message>
    <message>
        <source>Square off the path</source>
        <translation>路径之外的棋格</translation>
    </message>
    <message>
        <source>Square %1</source>
        <translation>棋格 %1</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>On the path</source>
        <translation>在路径上</translation>
    </message>
    <message>
        <source>Start Here</source>
        <translation>设为起点</translation>
    </message>
    <message>
        <source>Legend entry</source>
        <translation>图例条目</translation>
    </message>
    <message>
        <source>Name Type</source>
        <translation>命名类型</translation>
    </message>
    <message>
        <source>Exported type</source>
        <translation>导出类型</translation>
    </message>
    <message>
        <source>The &quot;type&quot; that squares of this colour have in the JSON</source>
        <translation>此颜色的棋格在 JSON 中的 &quot;type&quot;</translation>
    </message>
    <message>
        <source>Retype the Selected Squares</source>
        <translation>应用到所选棋格</translation>
    </message>
    <message>
        <source>Pinned: the solver keeps this square next to its neighbour</source>
        <translation>已固定：计算路线时此棋格始终与其相邻棋格相连</translation>
    </message>
    <message>
        <source>No squares yet. Choose a point map, or place some.</source>
        <translation>还没有棋格。请选择点位图，或自行放置。</translation>
    </message>
    <message>
        <source>Click or drag over squares in walking order · Shift+click: all in a line · Right click: unpin · Esc: begin elsewhere</source>
        <translation>按行走顺序单击或拖过棋格 · Shift+单击：整条直线 · 右键单击：取消固定 · Esc：从别处开始</translation>
    </message>
    <message>
        <source>Click: place a square, or retype one · Right click: delete · Alt+click: pick the type</source>
        <translation>单击：放置棋格或更改类型 · 右键单击：删除 · Alt+单击：吸取类型</translation>
    </message>
    <message>
        <source>Add a legend entry to place squares of its type</source>
        <translation>请先添加图例条目，才能放置该类型的棋格</translation>
    </message>
    <message>
        <source>Place Square</source>
        <translation>放置棋格</translation>
    </message>
    <message>
        <source>Click: select · Drag: move · Shift: add, or move straight · Alt+click: the square beneath</source>
        <translation>单击：选择 · 拖动：移动 · Shift：加选或沿直线移动 · Alt+单击：下层棋格</translation>
    </message>
    <message>
        <source>Canvas</source>
        <translation>画布</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>剪切(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
        <source>Dup&amp;licate</source>
        <translation>创建副本(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>删除(&amp;D)</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>全选(&amp;A)</translation>
    </message>
    <message>
        <source>Deselect</source>
        <translation>取消选择</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>T&amp;ools</source>
        <translation>工具(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有文件</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Reloaded %1</source>
        <translation>已重新加载 %1</translation>
    </message>
    <message>
        <source>The file changed on disk but was not reloaded. %1</source>
        <translation>磁盘上的文件已更改，但未重新加载。%1</translation>
    </message>
    <message>
        <source>%1 was deleted or moved. Saving writes it again.</source>
        <translation>%1 已被删除或移动。保存时会重新写入。</translation>
    </message>
    <message>
        <source>Continue as %1</source>
        <translation>以 %1 继续</translation>
    </message>
    <message>
        <source>%1 was changed by another program.</source>
        <translation>%1 已被其他程序修改。</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>重新加载</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation>保留我的版本</translation>
    </message>
    <message>
        <source>untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>the recovery copy was written by a newer version of Tilewright</source>
        <translation>恢复副本由更新版本的 Tilewright 写入</translation>
    </message>
    <message>
        <source>the recovery copy is damaged</source>
        <translation>恢复副本已损坏</translation>
    </message>
    <message>
        <source>No recovery copy could be kept, so save often. %1</source>
        <translation>无法保留恢复副本，请经常保存。%1</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>丢弃</translation>
    </message>
    <message>
        <source>Tilewright ended with unsaved work on %1 (%2).</source>
        <translation>Tilewright 退出时，%1 尚有未保存的工作（%2）。</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>The work in %1 cannot be restored: %2</source>
        <translation>无法恢复 %1 中的工作：%2</translation>
    </message>
    <message>
        <source>Tilewright does not open this kind of file</source>
        <translation>Tilewright 无法打开此类文件</translation>
    </message>
    <message>
        <source>the file is already open as another kind of document</source>
        <translation>该文件已作为另一类文档打开</translation>
    </message>
    <message>
        <source>%1 is edited together with a level or a board. Open one that uses it.</source>
        <translation>%1 需随关卡或棋盘一起编辑。请打开使用它的关卡或棋盘。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was skipped, because another tab has since changed that part of the legend.</source>
        <translation>已跳过“%1”，因为其他标签页此后更改了图例的这一部分。</translation>
    </message>
    <message>
        <source>&amp;Add Entry</source>
        <translation>添加条目(&amp;A)</translation>
    </message>
    <message>
        <source>Re&amp;move Entry</source>
        <translation>移除条目(&amp;M)</translation>
    </message>
    <message>
        <source>Move Entry Up</source>
        <translation>上移条目</translation>
    </message>
    <message>
        <source>Move Entry Down</source>
        <translation>下移条目</translation>
    </message>
    <message>
        <source>Choose Entry %1</source>
        <translation>选择条目 %1</translation>
    </message>
    <message>
        <source>Legend Entry</source>
        <translation>图例条目</translation>
    </message>
    <message>
        <source>Add Entry</source>
        <translation>添加条目</translation>
    </message>
    <message>
        <source>Move Entry</source>
        <translation>移动条目</translation>
    </message>
    <message>
        <source>%1 already has this colour</source>
        <translation>%1 已使用此颜色</translation>
    </message>
    <message>
        <source>Recolour %1</source>
        <translation>更改 %1 的颜色</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>移除 %1</translation>
    </message>
    <message>
        <source>Tilewright never overwrites a PHP legend, so the edits go to a JSON file. Builds that name %1 will miss them.</source>
        <translation>Tilewright 从不覆盖 PHP 图例，因此修改将写入 JSON 文件。使用 %1 的构建不会包含这些修改。</translation>
    </message>
    <message>
        <source>Legends</source>
        <translation>图例</translation>
    </message>
    <message>
        <source>Search entries</source>
        <translation>搜索条目</translation>
    </message>
    <message>
        <source>Legend entries</source>
        <translation>图例条目</translation>
    </message>
    <message>
        <source>There is no legend yet.</source>
        <translation>还没有图例。</translation>
    </message>
    <message>
        <source>This legend is empty. Add an entry to paint with.</source>
        <translation>此图例为空。请添加条目以便绘制。</translation>
    </message>
    <message>
        <source>No entry matches.</source>
        <translation>没有匹配的条目。</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>键</translation>
    </message>
    <message>
        <source>rrggbb, rrggbbaa, a palette index or &quot;transparent&quot;. Write ?? for a channel that may have any value.</source>
        <translation>rrggbb、rrggbbaa、调色板索引或“transparent”。可取任意值的通道写作 ??。</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>红</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>绿</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>蓝</translation>
    </message>
    <message>
        <source>Alpha</source>
        <translation>Alpha</translation>
    </message>
    <message>
        <source>The number that the brush paints in this channel</source>
        <translation>画笔在此通道中绘制的数值</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>Add Object</source>
        <translation>添加对象</translation>
    </message>
    <message>
        <source>Remove Object</source>
        <translation>移除对象</translation>
    </message>
    <message>
        <source>Whether this colour also places an object with fields of your own</source>
        <translation>此颜色是否同时放置一个带自定义字段的对象</translation>
    </message>
    <message>
        <source>Add Field</source>
        <translation>添加字段</translation>
    </message>
    <message>
        <source>Change Cell Count Rule</source>
        <translation>更改单元格数量规则</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>Change What the Eraser Paints</source>
        <translation>更改橡皮擦绘制的颜色</translation>
    </message>
    <message>
        <source>Eraser paints</source>
        <translation>橡皮擦颜色</translation>
    </message>
    <message>
        <source>The key of the colour that erasing, cutting, moving and resizing leave behind</source>
        <translation>擦除、剪切、移动和调整大小后留下的颜色的键</translation>
    </message>
    <message>
        <source>Add a legend entry to give a colour its meaning.</source>
        <translation>添加图例条目，为颜色赋予含义。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Rename Entry</source>
        <translation>重命名条目</translation>
    </message>
    <message>
        <source>Change Value</source>
        <translation>更改值</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>默认</translation>
    </message>
    <message>
        <source>What these cells hold in &quot;data&quot;: a number, text or any JSON</source>
        <translation>这些单元格在 &quot;data&quot; 中的内容：数字、文本或任意 JSON</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>合并</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>按行</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>按列</translation>
    </message>
    <message>
        <source>Rectangles</source>
        <translation>按矩形</translation>
    </message>
    <message>
        <source>Change Merging</source>
        <translation>更改合并方式</translation>
    </message>
    <message>
        <source>Join neighbouring cells into one object with a width and a height</source>
        <translation>将相邻单元格合并为一个带宽度和高度的对象</translation>
    </message>
    <message>
        <source>Min. cells</source>
        <translation>最少格数</translation>
    </message>
    <message>
        <source>Max. cells</source>
        <translation>最多格数</translation>
    </message>
    <message>
        <source>Change Default Value</source>
        <translation>更改默认值</translation>
    </message>
    <message>
        <source>Change Tolerance</source>
        <translation>更改容差</translation>
    </message>
    <message>
        <source>Change Scale</source>
        <translation>更改比例</translation>
    </message>
    <message>
        <source>Change Row Order</source>
        <translation>更改行顺序</translation>
    </message>
    <message>
        <source>Legend: %1</source>
        <translation>图例：%1</translation>
    </message>
    <message>
        <source>Default value</source>
        <translation>默认值</translation>
    </message>
    <message>
        <source>The value of cells that no entry gives one</source>
        <translation>没有条目为其赋值的单元格所取的值</translation>
    </message>
    <message>
        <source>Match colours that differ by up to this much in each channel</source>
        <translation>匹配各通道相差不超过此值的颜色</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>比例</translation>
    </message>
    <message>
        <source>How many pixels wide a cell is in the image</source>
        <translation>图像中一个单元格的像素宽度</translation>
    </message>
    <message>
        <source>Y points up</source>
        <translation>Y 轴向上</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>Bool</source>
        <translation>布尔</translation>
    </message>
    <message>
        <source>Remove Field</source>
        <translation>移除字段</translation>
    </message>
    <message>
        <source>Enter a number, such as 3 or 1.5.</source>
        <translation>请输入数字，例如 3 或 1.5。</translation>
    </message>
    <message>
        <source>Enter true or false.</source>
        <translation>请输入 true 或 false。</translation>
    </message>
    <message>
        <source>Enter JSON, such as [1, 2].</source>
        <translation>请输入 JSON，例如 [1, 2]。</translation>
    </message>
    <message>
        <source>Each field needs a name of its own.</source>
        <translation>每个字段的名称必须唯一。</translation>
    </message>
    <message>
        <source>Edit Object</source>
        <translation>编辑对象</translation>
    </message>
    <message>
        <source>Show &amp;Art</source>
        <translation>显示素材(&amp;S)</translation>
    </message>
    <message>
        <source>No entry has art yet. Drop an image, a Tile File or a folder of them on an entry in the legend.</source>
        <translation>还没有条目设置了素材。请将图像、图块文件或包含它们的文件夹拖放到图例的条目上。</translation>
    </message>
    <message>
        <source>there is no image on the clipboard</source>
        <translation>剪贴板中没有图像</translation>
    </message>
    <message>
        <source>Copying</source>
        <translation>正在复制</translation>
    </message>
    <message>
        <source>Pasting</source>
        <translation>正在粘贴</translation>
    </message>
    <message>
        <source>the image on the clipboard is fully transparent</source>
        <translation>剪贴板中的图像完全透明</translation>
    </message>
    <message>
        <source>Looking through the folder&apos;s levels</source>
        <translation>正在查看文件夹中的关卡</translation>
    </message>
    <message>
        <source>Repaint the cells of %1 in its new colour?</source>
        <translation>是否用新颜色重绘 %1 的单元格？</translation>
    </message>
    <message>
        <source>Erase the cells of %1 too?</source>
        <translation>是否同时擦除 %1 的单元格？</translation>
    </message>
    <message>
        <source>Cells that keep the old colour no longer match the entry.</source>
        <translation>保留旧颜色的单元格将不再匹配该条目。</translation>
    </message>
    <message>
        <source>Repaint</source>
        <translation>重绘</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>擦除</translation>
    </message>
    <message numerus="yes">
        <source>%n more level(s)</source>
        <translation>
            <numerusform>另外 %n 个关卡</numerusform>
        </translation>
    </message>
    <message>
        <source>It is also used in %1. Levels that change open in tabs, ready to save.</source>
        <translation>%1 也使用了该条目。有更改的关卡将在标签页中打开，以便保存。</translation>
    </message>
    <message>
        <source>In All Levels</source>
        <translation>在所有关卡中</translation>
    </message>
    <message>
        <source>In This Level</source>
        <translation>仅在此关卡中</translation>
    </message>
    <message>
        <source>Leave the Cells</source>
        <translation>保留单元格</translation>
    </message>
    <message>
        <source>Counting colours</source>
        <translation>正在统计颜色</translation>
    </message>
    <message>
        <source>This image has no legend, so one was proposed from its colours. Name the entries; Save and Export write it as legend.json.</source>
        <translation>此图像没有图例，已根据其颜色生成建议图例。请为条目命名；保存和导出时会将其写为 legend.json。</translation>
    </message>
    <message>
        <source>A proposed legend stands in for one that cannot be read. %1</source>
        <translation>原图例无法读取，暂以建议图例代替。%1</translation>
    </message>
    <message>
        <source>This image has over %1 colours, like a photograph or a smoothed drawing, so the proposed legend has only the commonest %2. A level needs one flat colour for each kind of cell: reduce the colours, or raise the legend&apos;s tolerance.</source>
        <translation>此图像的颜色超过 %1 种，像是照片或经过平滑的绘图，因此建议图例只包含最常见的 %2 种。关卡中每类单元格需使用一种纯色：请减少颜色，或提高图例的容差。</translation>
    </message>
    <message>
        <source>&amp;Width</source>
        <translation>宽度(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Height</source>
        <translation>高度(&amp;H)</translation>
    </message>
    <message>
        <source>Air</source>
        <translation>空中</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>墙</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>水</translation>
    </message>
    <message>
        <source>Enemy</source>
        <translation>敌人</translation>
    </message>
    <message>
        <source>Coin</source>
        <translation>金币</translation>
    </message>
    <message>
        <source>Unsaved legend</source>
        <translation>未保存的图例</translation>
    </message>
    <message>
        <source>A new starter legend</source>
        <translation>新的入门图例</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>选择文件…</translation>
    </message>
    <message>
        <source>Top right</source>
        <translation>右上</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation>左下</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>下</translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation>右下</translation>
    </message>
    <message>
        <source>Keep cells at</source>
        <translation>定位</translation>
    </message>
    <message>
        <source>&amp;Legend</source>
        <translation>图例(&amp;L)</translation>
    </message>
    <message>
        <source>New Level</source>
        <translation>新建关卡</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>创建</translation>
    </message>
    <message>
        <source>Choose a Legend</source>
        <translation>选择图例</translation>
    </message>
    <message>
        <source>Resize Level</source>
        <translation>调整关卡大小</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>调整大小</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>替换(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;With</source>
        <translation>替换为(&amp;W)</translation>
    </message>
    <message>
        <source>Only selected cells change.</source>
        <translation>只更改选中的单元格。</translation>
    </message>
    <message>
        <source>Replace Entry</source>
        <translation>替换条目</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>正在读取 %1</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>使用 %1</translation>
    </message>
    <message>
        <source>%1 image</source>
        <translation>%1 图像</translation>
    </message>
    <message>
        <source>%1 cannot hold this level exactly: %2.</source>
        <translation>%1 无法精确保存此关卡：%2。</translation>
    </message>
    <message>
        <source>Saving over %1 would drop every frame but the first.</source>
        <translation>覆盖 %1 将丢弃第一帧以外的所有帧。</translation>
    </message>
    <message>
        <source>Saving over %1 would round its 16-bit samples to 8 bits.</source>
        <translation>覆盖 %1 会将其 16 位采样舍入为 8 位。</translation>
    </message>
    <message>
        <source>The palette of %1 is full, so the level needs a PNG without one.</source>
        <translation>%1 的调色板已满，关卡需要保存为不带调色板的 PNG。</translation>
    </message>
    <message>
        <source>Change Palette Colour</source>
        <translation>更改调色板颜色</translation>
    </message>
    <message>
        <source>&amp;Brush</source>
        <translation>画笔(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Eraser</source>
        <translation>橡皮擦(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Fill</source>
        <translation>填充(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Line</source>
        <translation>直线(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Rectangle</source>
        <translation>矩形(&amp;R)</translation>
    </message>
    <message>
        <source>Elli&amp;pse</source>
        <translation>椭圆(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Select</source>
        <translation>选择(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Wand</source>
        <translation>魔棒(&amp;W)</translation>
    </message>
    <message>
        <source>P&amp;icker</source>
        <translation>吸管(&amp;I)</translation>
    </message>
    <message>
        <source>Brush size</source>
        <translation>画笔大小</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Smaller Brush</source>
        <translation>缩小画笔</translation>
    </message>
    <message>
        <source>Larger Brush</source>
        <translation>增大画笔</translation>
    </message>
    <message>
        <source>Filled Shapes</source>
        <translation>实心形状</translation>
    </message>
    <message>
        <source>Filled</source>
        <translation>实心</translation>
    </message>
    <message>
        <source>Contiguous Fill and Wand</source>
        <translation>填充和魔棒仅限连续区域</translation>
    </message>
    <message>
        <source>Contiguous</source>
        <translation>连续</translation>
    </message>
    <message>
        <source>Mirror Left and Right</source>
        <translation>左右对称</translation>
    </message>
    <message>
        <source>Mirror Top and Bottom</source>
        <translation>上下对称</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>小地图</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>剪切</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>&amp;Invert Selection</source>
        <translation>反选(&amp;I)</translation>
    </message>
    <message>
        <source>Select the Entry&apos;s Cells</source>
        <translation>选择该条目的单元格</translation>
    </message>
    <message>
        <source>Use Selection as S&amp;tamp</source>
        <translation>将选区用作图章(&amp;T)</translation>
    </message>
    <message>
        <source>Flip &amp;Horizontally</source>
        <translation>水平翻转(&amp;H)</translation>
    </message>
    <message>
        <source>Flip &amp;Vertically</source>
        <translation>垂直翻转(&amp;V)</translation>
    </message>
    <message>
        <source>Rotate Right</source>
        <translation>向右旋转</translation>
    </message>
    <message>
        <source>Rotate Left</source>
        <translation>向左旋转</translation>
    </message>
    <message>
        <source>&amp;Resize…</source>
        <translation>调整大小(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Crop to Selection</source>
        <translation>裁剪到选区(&amp;C)</translation>
    </message>
    <message>
        <source>Crop</source>
        <translation>裁剪</translation>
    </message>
    <message>
        <source>Crop to Con&amp;tent</source>
        <translation>裁剪到内容(&amp;T)</translation>
    </message>
    <message>
        <source>Re&amp;place Entry…</source>
        <translation>替换条目(&amp;P)…</translation>
    </message>
    <message>
        <source>Use &amp;Legend…</source>
        <translation>使用图例(&amp;L)…</translation>
    </message>
    <message>
        <source>Add &amp;Unknown Colours to Legend</source>
        <translation>将未知颜色添加到图例(&amp;U)</translation>
    </message>
    <message>
        <source>Add Unknown Colours</source>
        <translation>添加未知颜色</translation>
    </message>
    <message>
        <source>The legend already has every colour</source>
        <translation>图例已包含所有颜色</translation>
    </message>
    <message>
        <source>&amp;Export Legend…</source>
        <translation>导出图例(&amp;E)…</translation>
    </message>
    <message>
        <source>Object &amp;Markers</source>
        <translation>对象标记(&amp;M)</translation>
    </message>
    <message>
        <source>Problem Outlines</source>
        <translation>问题轮廓</translation>
    </message>
    <message>
        <source>&amp;Values in Cells</source>
        <translation>在单元格中显示值(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Names in Cells</source>
        <translation>在单元格中显示名称(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Highlight the Entry&apos;s Cells</source>
        <translation>高亮该条目的单元格(&amp;H)</translation>
    </message>
    <message>
        <source>One JSON array of all levels</source>
        <translation>包含所有关卡的一个 JSON 数组</translation>
    </message>
    <message>
        <source>A file for each level: %1</source>
        <translation>每个关卡一个文件：%1</translation>
    </message>
    <message>
        <source>Order numbers by value: level2 before level10</source>
        <translation>按数值排序：level2 在 level10 之前</translation>
    </message>
    <message>
        <source>&amp;Write</source>
        <translation>输出(&amp;W)</translation>
    </message>
    <message>
        <source>Levels and their legend are read as they were last saved.</source>
        <translation>关卡及其图例按上次保存的内容读取。</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Folder to Write To</source>
        <translation>目标文件夹</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>是否保存对 %1 的更改？</translation>
    </message>
    <message>
        <source>They are lost otherwise.</source>
        <translation>否则这些更改将丢失。</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Palette for GIMP, Krita and Aseprite</source>
        <translation>GIMP、Krita 和 Aseprite 调色板</translation>
    </message>
    <message>
        <source>img2level configuration</source>
        <translation>img2level 配置</translation>
    </message>
    <message>
        <source>Export Legend</source>
        <translation>导出图例</translation>
    </message>
    <message>
        <source>a PHP file is never overwritten</source>
        <translation>不会覆盖 PHP 文件</translation>
    </message>
    <message>
        <source>choose a new name</source>
        <translation>请选择新的名称</translation>
    </message>
    <message>
        <source>Import Level JSON</source>
        <translation>导入关卡 JSON</translation>
    </message>
    <message>
        <source>Folder of Levels</source>
        <translation>关卡文件夹</translation>
    </message>
    <message>
        <source>Not every level of %1 was exported</source>
        <translation>%1 中有部分关卡未导出</translation>
    </message>
    <message>
        <source>Exported the levels of %1</source>
        <translation>已导出 %1 中的关卡</translation>
    </message>
    <message>
        <source>This image is an animation. The level is its first frame.</source>
        <translation>此图像是动画。关卡取自其第一帧。</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>关卡(&amp;L)</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>New &amp;Level…</source>
        <translation>新建关卡(&amp;L)…</translation>
    </message>
    <message>
        <source>&amp;Import Level JSON…</source>
        <translation>导入关卡 JSON(&amp;J)…</translation>
    </message>
    <message>
        <source>the automatic scale would now read this image as %1 pixels a cell, not %2</source>
        <translation>自动比例现在会按每个单元格 %1 像素（而非 %2）读取此图像</translation>
    </message>
    <message>
        <source>give the legend a fixed scale</source>
        <translation>请为图例设置固定比例</translation>
    </message>
    <message>
        <source>Repaint as %1</source>
        <translation>重绘为 %1</translation>
    </message>
    <message>
        <source>Select Its Cells</source>
        <translation>选择其单元格</translation>
    </message>
    <message>
        <source>Paint with %1</source>
        <translation>用 %1 绘制</translation>
    </message>
    <message>
        <source>Repaint %1</source>
        <translation>重绘 %1</translation>
    </message>
    <message>
        <source>Unknown colour</source>
        <translation>未知颜色</translation>
    </message>
    <message>
        <source>Transparent</source>
        <translation>透明</translation>
    </message>
    <message>
        <source>y %1 in the JSON</source>
        <translation>JSON 中 y 为 %1</translation>
    </message>
    <message>
        <source>selection %1×%2</source>
        <translation>选区 %1×%2</translation>
    </message>
    <message>
        <source>%1×%2 cells</source>
        <translation>%1×%2 格</translation>
    </message>
    <message>
        <source>Move Selection</source>
        <translation>移动选区</translation>
    </message>
    <message>
        <source>The pasted image has too many colours for this level&apos;s palette.</source>
        <translation>粘贴的图像颜色过多，此关卡的调色板无法容纳。</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>绘制</translation>
    </message>
    <message>
        <source>Drag: erase · Shift+click: straight line · Alt+click: pick</source>
        <translation>拖动：擦除 · Shift+单击：直线 · Alt+单击：吸取</translation>
    </message>
    <message>
        <source>Click or drag: stamp · X, Y: flip · Z: rotate · Esc: back to the brush</source>
        <translation>单击或拖动：盖印 · X、Y：翻转 · Z：旋转 · Esc：返回画笔</translation>
    </message>
    <message>
        <source>Drag: paint · Right button: erase · Shift+click: straight line · Alt+click: pick</source>
        <translation>拖动：绘制 · 右键：擦除 · Shift+单击：直线 · Alt+单击：吸取</translation>
    </message>
    <message>
        <source>Stamp</source>
        <translation>盖印</translation>
    </message>
    <message>
        <source>Click: fill · Right button: erase · Alt+click: pick</source>
        <translation>单击：填充 · 右键：擦除 · Alt+单击：吸取</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>填充</translation>
    </message>
    <message>
        <source>Add a legend entry to paint with.</source>
        <translation>请添加图例条目以便绘制。</translation>
    </message>
    <message>
        <source>%1 stands for a palette index that this image cannot have. Give it a colour as its key.</source>
        <translation>%1 对应的调色板索引在此图像中不可用。请改用颜色作为其键。</translation>
    </message>
    <message>
        <source>The legend has no entry for %1</source>
        <translation>图例中没有 %1 的条目</translation>
    </message>
    <message>
        <source>Click: choose the cell&apos;s legend entry</source>
        <translation>单击：选择该单元格的图例条目</translation>
    </message>
    <message>
        <source>Drag: select, or move from inside · Shift: add · Right button: subtract · Ctrl: move a copy</source>
        <translation>拖动：选择，在选区内则移动 · Shift：加选 · 右键：减选 · Ctrl：移动副本</translation>
    </message>
    <message>
        <source>Click: select cells of one kind · Shift: add · Right button: subtract · Drag from inside: move</source>
        <translation>单击：选择同类单元格 · Shift：加选 · 右键：减选 · 在选区内拖动：移动</translation>
    </message>
    <message>
        <source>%1×%2 cells · Esc: cancel</source>
        <translation>%1×%2 格 · Esc：取消</translation>
    </message>
    <message>
        <source>Drag: draw · Shift: snap the angle · Right button: erase · Alt+click: pick</source>
        <translation>拖动：绘制 · Shift：吸附角度 · 右键：擦除 · Alt+单击：吸取</translation>
    </message>
    <message>
        <source>Drag: draw · Shift: equal sides · Right button: erase · Alt+click: pick</source>
        <translation>拖动：绘制 · Shift：等边 · 右键：擦除 · Alt+单击：吸取</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>直线</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>矩形</translation>
    </message>
    <message>
        <source>Ellipse</source>
        <translation>椭圆</translation>
    </message>
    <message>
        <source>No match</source>
        <translation>无匹配项</translation>
    </message>
    <message>
        <source>Live text</source>
        <translation>实时文本</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>Enter: next. Shift+Enter: previous. Esc: close.</source>
        <translation>Enter：下一个。Shift+Enter：上一个。Esc：关闭。</translation>
    </message>
    <message>
        <source>&amp;Find in Text…</source>
        <translation>在文本中查找(&amp;F)…</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>No problems found.</source>
        <translation>未发现问题。</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Typing</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Script</source>
        <translation>脚本</translation>
    </message>
    <message>
        <source>The preview was cancelled</source>
        <translation>预览已取消</translation>
    </message>
    <message>
        <source>%1 was cancelled. The log shows how far it came</source>
        <translation>%1 已取消。可在日志中查看执行进度</translation>
    </message>
    <message>
        <source>%1 could not run</source>
        <translation>无法运行 %1</translation>
    </message>
    <message numerus="yes">
        <source>Previewed %1 on %n tile(s), and wrote nothing</source>
        <translation>
            <numerusform>已对 %n 个图块预览 %1，未写入任何内容</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Ran %1 on %n tile(s)</source>
        <translation>
            <numerusform>已对 %n 个图块运行 %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Log</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>What Preview and Run do is listed here.</source>
        <translation>此处列出预览和运行所做的操作。</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>图块</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>&amp;Preview</source>
        <translation>预览(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>运行(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>停止(&amp;S)</translation>
    </message>
    <message>
        <source>C&amp;omplete</source>
        <translation>自动补全(&amp;O)</translation>
    </message>
    <message>
        <source>Co&amp;mment or Uncomment</source>
        <translation>注释或取消注释(&amp;M)</translation>
    </message>
    <message>
        <source>Line %1, column %2</source>
        <translation>第 %1 行，第 %2 列</translation>
    </message>
    <message>
        <source>Preview shows what the script would do to the Workbench; Run does it</source>
        <translation>“预览”显示脚本将对 Workbench 做的更改；“运行”则实际执行</translation>
    </message>
    <message>
        <source>Save the script in the Scripts folder of a User Data Folder first.</source>
        <translation>请先将脚本保存到用户数据文件夹的 Scripts 文件夹中。</translation>
    </message>
    <message>
        <source>Previewing %1</source>
        <translation>正在预览 %1</translation>
    </message>
    <message>
        <source>&amp;Script</source>
        <translation>脚本(&amp;S)</translation>
    </message>
    <message>
        <source>Scripts</source>
        <translation>脚本</translation>
    </message>
    <message>
        <source>New Script</source>
        <translation>新建脚本(&amp;I)</translation>
    </message>
    <message>
        <source>Preview shows each tile of the Workbench before and after the script, and writes nothing.</source>
        <translation>预览会显示 Workbench 中每个图块在脚本运行前后的样子，不写入任何内容。</translation>
    </message>
    <message>
        <source>%1 (fails)</source>
        <translation>%1（失败）</translation>
    </message>
    <message>
        <source>%1 (unchanged)</source>
        <translation>%1（未更改）</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Fit to Window</source>
        <translation>适合窗口(&amp;F)</translation>
    </message>
    <message>
        <source>Actual Si&amp;ze</source>
        <translation>实际大小(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Grid</source>
        <translation>网格(&amp;G)</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Find a Command</source>
        <translation>查找命令</translation>
    </message>
    <message>
        <source>Type part of a command&apos;s name</source>
        <translation>输入命令名称的一部分</translation>
    </message>
    <message>
        <source>As opened</source>
        <translation>打开时的状态</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史记录</translation>
    </message>
    <message>
        <source>Problems (%1)</source>
        <translation>问题 (%1)</translation>
    </message>
    <message>
        <source>Platformer level</source>
        <translation>平台跳跃关卡</translation>
    </message>
    <message>
        <source>Hex island</source>
        <translation>六边形岛屿</translation>
    </message>
    <message>
        <source>Forest tile</source>
        <translation>森林图块</translation>
    </message>
    <message>
        <source>Board game</source>
        <translation>棋盘游戏</translation>
    </message>
    <message>
        <source>Export %1</source>
        <translation>导出 %1</translation>
    </message>
    <message>
        <source>%1 already exists. Replace it?</source>
        <translation>%1 已存在。是否替换？</translation>
    </message>
    <message>
        <source>Later exports of this document go to the same file without asking.</source>
        <translation>此文档以后将直接导出到同一文件，不再询问。</translation>
    </message>
    <message>
        <source>Export As…</source>
        <translation>导出为…</translation>
    </message>
    <message>
        <source>Tilewright Manual</source>
        <translation>Tilewright 手册</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目录</translation>
    </message>
    <message>
        <source>About Tilewright</source>
        <translation>关于 Tilewright</translation>
    </message>
    <message>
        <source>Tilewright %1, running on Qt %2</source>
        <translation>Tilewright %1，运行于 Qt %2</translation>
    </message>
    <message>
        <source>Paint levels, order boards and arrange tiles for 2D games.</source>
        <translation>为 2D 游戏绘制关卡、编排棋盘、布置图块。</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>许可证</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>工具栏</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>主题(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言(&amp;L)</translation>
    </message>
    <message>
        <source>A new language shows at the next start. All but English are machine-translated.</source>
        <translation>新语言将在下次启动时生效。除英语外均为机器翻译。</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>首选项</translation>
    </message>
    <message>
        <source>General</source>
        <translation>常规</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>快捷键</translation>
    </message>
    <message numerus="yes">
        <source>%1 (%n problem(s), listed under Problems)</source>
        <translation>
            <numerusform>%1（%n 个问题，见“问题”面板）</numerusform>
        </translation>
    </message>
    <message>
        <source>Save %1 As</source>
        <translation>将 %1 另存为</translation>
    </message>
    <message>
        <source>Replacing it loses that change.</source>
        <translation>替换后将丢失该更改。</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>the file is open in another tab</source>
        <translation>该文件已在其他标签页中打开</translation>
    </message>
    <message>
        <source>close it first</source>
        <translation>请先将其关闭</translation>
    </message>
    <message>
        <source>Saving %1</source>
        <translation>正在保存 %1</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>Save as %1</source>
        <translation>另存为 %1</translation>
    </message>
    <message>
        <source>Not saved. %1</source>
        <translation>未保存。%1</translation>
    </message>
    <message>
        <source>All that Tilewright opens</source>
        <translation>所有支持的文件</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Check a Folder</source>
        <translation>检查文件夹</translation>
    </message>
    <message>
        <source>Checking %1</source>
        <translation>正在检查 %1</translation>
    </message>
    <message>
        <source>No problems found in %1</source>
        <translation>%1 中未发现问题</translation>
    </message>
    <message>
        <source>Checked %1</source>
        <translation>已检查 %1</translation>
    </message>
    <message>
        <source>Clear the List</source>
        <translation>清空列表</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>Open Exam&amp;ple</source>
        <translation>打开示例(&amp;P)</translation>
    </message>
    <message>
        <source>Chec&amp;k a Folder…</source>
        <translation>检查文件夹(&amp;K)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>撤销(&amp;U) %1</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>重做(&amp;R) %1</translation>
    </message>
    <message>
        <source>Pr&amp;eferences…</source>
        <translation>首选项(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts…</source>
        <translation>键盘快捷键(&amp;K)…</translation>
    </message>
    <message>
        <source>Find a &amp;Command…</source>
        <translation>查找命令(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>手册(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Keys and Mouse</source>
        <translation>键盘和鼠标(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;About Tilewright</source>
        <translation>关于 Tilewright(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>导出(&amp;E)</translation>
    </message>
    <message>
        <source>E&amp;xport As…</source>
        <translation>导出为(&amp;X)…</translation>
    </message>
    <message>
        <source>Export To</source>
        <translation>按格式导出(&amp;G)</translation>
    </message>
    <message>
        <source>Export on C&amp;hange</source>
        <translation>更改时自动导出(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>Sa&amp;ve All</source>
        <translation>全部保存(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>关闭(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation>面板(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation>重置布局(&amp;R)</translation>
    </message>
    <message>
        <source>Ne&amp;xt Tab</source>
        <translation>下一个标签页(&amp;N)</translation>
    </message>
    <message>
        <source>Previous Ta&amp;b</source>
        <translation>上一个标签页(&amp;V)</translation>
    </message>
    <message>
        <source>The commands of a level, board, tile or script are listed while one is open.</source>
        <translation>打开关卡、棋盘、图块或脚本后，才会列出相应的命令。</translation>
    </message>
    <message>
        <source>Search commands and keys</source>
        <translation>搜索命令和按键</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Shortcut</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>Reset All</source>
        <translation>全部重置</translation>
    </message>
    <message>
        <source>That shortcut was taken from %1.</source>
        <translation>已从“%1”移除该快捷键。</translation>
    </message>
    <message numerus="yes">
        <source>%n problem(s)</source>
        <translation>
            <numerusform>%n 个问题</numerusform>
        </translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>最近打开</translation>
    </message>
    <message>
        <source>Files that you open are listed here. You can also drop one on this window.</source>
        <translation>打开过的文件会列在此处。也可以将文件拖放到此窗口。</translation>
    </message>
    <message>
        <source>Opens a copy, which is kept in your documents folder</source>
        <translation>打开一个副本，副本保存在您的文档文件夹中</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>Copying the example</source>
        <translation>正在复制示例</translation>
    </message>
    <message>
        <source>The clipboard holds no elements</source>
        <translation>剪贴板中没有元素</translation>
    </message>
    <message>
        <source>&amp;Flip</source>
        <translation>翻转(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Next Variation</source>
        <translation>下一个变体(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Random Variation</source>
        <translation>随机变体(&amp;R)</translation>
    </message>
    <message>
        <source>N&amp;udge</source>
        <translation>微移(&amp;U)</translation>
    </message>
    <message>
        <source>Nudge</source>
        <translation>微移</translation>
    </message>
    <message>
        <source>Nudge Left</source>
        <translation>向左微移</translation>
    </message>
    <message>
        <source>Nudge Right</source>
        <translation>向右微移</translation>
    </message>
    <message>
        <source>Nudge Up</source>
        <translation>向上微移</translation>
    </message>
    <message>
        <source>Nudge Down</source>
        <translation>向下微移</translation>
    </message>
    <message>
        <source>Nudge Left by 10</source>
        <translation>向左移动 10 像素</translation>
    </message>
    <message>
        <source>Nudge Right by 10</source>
        <translation>向右移动 10 像素</translation>
    </message>
    <message>
        <source>Nudge Up by 10</source>
        <translation>向上移动 10 像素</translation>
    </message>
    <message>
        <source>Nudge Down by 10</source>
        <translation>向下移动 10 像素</translation>
    </message>
    <message>
        <source>&amp;Ground Order</source>
        <translation>地面层顺序(&amp;G)</translation>
    </message>
    <message>
        <source>Bring to Front</source>
        <translation>置于顶层</translation>
    </message>
    <message>
        <source>Bring Forward</source>
        <translation>上移一层</translation>
    </message>
    <message>
        <source>Send Backward</source>
        <translation>下移一层</translation>
    </message>
    <message>
        <source>Send to Back</source>
        <translation>置于底层</translation>
    </message>
    <message>
        <source>Move to the Ground Layer</source>
        <translation>移到地面图层</translation>
    </message>
    <message>
        <source>Move to the Main Layer</source>
        <translation>移到主图层</translation>
    </message>
    <message>
        <source>Move to the Air Layer</source>
        <translation>移到空中图层</translation>
    </message>
    <message>
        <source>Hide the Ground Layer</source>
        <translation>隐藏地面图层</translation>
    </message>
    <message>
        <source>Hide the Main Layer</source>
        <translation>隐藏主图层</translation>
    </message>
    <message>
        <source>Hide the Air Layer</source>
        <translation>隐藏空中图层</translation>
    </message>
    <message>
        <source>Lock the Ground Layer</source>
        <translation>锁定地面图层</translation>
    </message>
    <message>
        <source>Lock the Main Layer</source>
        <translation>锁定主图层</translation>
    </message>
    <message>
        <source>Lock the Air Layer</source>
        <translation>锁定空中图层</translation>
    </message>
    <message>
        <source>&amp;Layer</source>
        <translation>图层(&amp;L)</translation>
    </message>
    <message>
        <source>Change Layer</source>
        <translation>更改图层</translation>
    </message>
    <message>
        <source>&amp;Layers</source>
        <translation>图层(&amp;L)</translation>
    </message>
    <message>
        <source>Hide or show the layer while editing</source>
        <translation>编辑时隐藏或显示该图层</translation>
    </message>
    <message>
        <source>Lock or unlock the layer</source>
        <translation>锁定或解锁该图层</translation>
    </message>
    <message>
        <source>Click: select · Drag: move · Shift: add · Alt: reach under · Right button: menu</source>
        <translation>单击：选择 · 拖动：移动 · Shift：加选 · Alt：选择下层 · 右键：菜单</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Packs and groups</source>
        <translation>素材包和分组</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>(no group)</source>
        <translation>（无分组）</translation>
    </message>
    <message>
        <source>This tile has no User Data Folder. Choose one in the Tile menu.</source>
        <translation>此图块没有用户数据文件夹。请在“图块”菜单中选择。</translation>
    </message>
    <message>
        <source>No art here yet. Drop PNG files on the canvas to add them.</source>
        <translation>这里还没有素材。将 PNG 文件拖放到画布上即可添加。</translation>
    </message>
    <message>
        <source>Nothing matches the search.</source>
        <translation>没有符合搜索条件的内容。</translation>
    </message>
    <message>
        <source>Elements</source>
        <translation>元素</translation>
    </message>
    <message>
        <source>Grounds</source>
        <translation>地面</translation>
    </message>
    <message>
        <source>Borders</source>
        <translation>边框</translation>
    </message>
    <message>
        <source>Set Ground</source>
        <translation>设置地面</translation>
    </message>
    <message>
        <source>Set Border</source>
        <translation>设置边框</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>添加 %1</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>密度</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>Random flip</source>
        <translation>随机翻转</translation>
    </message>
    <message>
        <source>Drag: scatter the groups chosen in the library · Right button: remove them</source>
        <translation>拖动：散布素材库中选中的分组 · 右键：移除它们</translation>
    </message>
    <message>
        <source>Choose one or more groups of elements in the library, then scatter them.</source>
        <translation>请先在素材库中选择一个或多个元素分组，再进行散布。</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>散布</translation>
    </message>
    <message>
        <source>Remove Elements</source>
        <translation>移除元素</translation>
    </message>
    <message>
        <source>Export every tile in %1 as PNG.</source>
        <translation>将 %1 中的所有图块导出为 PNG。</translation>
    </message>
    <message numerus="yes">
        <source>Export %n tile(s) as PNG.</source>
        <translation>
            <numerusform>将 %n 个图块导出为 PNG。</numerusform>
        </translation>
    </message>
    <message>
        <source>Leave the border out</source>
        <translation>不含边框</translation>
    </message>
    <message>
        <source>Put each PNG beside its Tile File</source>
        <translation>将每个 PNG 放在其图块文件旁</translation>
    </message>
    <message>
        <source>Export to</source>
        <translation>导出到</translation>
    </message>
    <message>
        <source>Export Tiles</source>
        <translation>导出图块</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Adds %1</source>
        <translation>添加 %1</translation>
    </message>
    <message>
        <source>Replaces %1</source>
        <translation>替换 %1</translation>
    </message>
    <message>
        <source>To replace: %1 · To add: %2 · Already the same: %3</source>
        <translation>将替换：%1 · 将添加：%2 · 已相同：%3</translation>
    </message>
    <message>
        <source>Copy to</source>
        <translation>复制到</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Save the changes to %1 first?</source>
        <translation>是否先保存对 %1 的更改？</translation>
    </message>
    <message>
        <source>Otherwise the files are used as they are on disk.</source>
        <translation>否则将使用磁盘上现有的文件。</translation>
    </message>
    <message>
        <source>Go On Without Saving</source>
        <translation>不保存并继续</translation>
    </message>
    <message numerus="yes">
        <source>Cancelled after exporting %n tile(s)</source>
        <translation>
            <numerusform>导出 %n 个图块后已取消</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Exported %n tile(s)</source>
        <translation>
            <numerusform>已导出 %n 个图块</numerusform>
        </translation>
    </message>
    <message>
        <source>Exporting tiles</source>
        <translation>正在导出图块</translation>
    </message>
    <message>
        <source>Send to Workbench</source>
        <translation>发送到 Workbench</translation>
    </message>
    <message>
        <source>Copy Back to Tiles</source>
        <translation>复制回 Tiles</translation>
    </message>
    <message>
        <source>Nothing was copied</source>
        <translation>未复制任何内容</translation>
    </message>
    <message numerus="yes">
        <source>Copied %n file(s)</source>
        <translation>
            <numerusform>已复制 %n 个文件</numerusform>
        </translation>
    </message>
    <message>
        <source>Folders</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>No tiles here.</source>
        <translation>这里没有图块。</translation>
    </message>
    <message>
        <source>&amp;Export Tiles…</source>
        <translation>导出图块(&amp;E)…</translation>
    </message>
    <message>
        <source>Send to &amp;Workbench…</source>
        <translation>发送到 Workbench(&amp;W)…</translation>
    </message>
    <message>
        <source>Copy &amp;Back to Tiles…</source>
        <translation>复制回 Tiles(&amp;B)…</translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s) selected</source>
        <translation>
            <numerusform>已选择 %n 个图块</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s) in the folder</source>
        <translation>
            <numerusform>文件夹中有 %n 个图块</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Copy %n picture(s) into the User Data Folder?</source>
        <translation>
            <numerusform>是否将 %n 张图片复制到用户数据文件夹？</numerusform>
        </translation>
    </message>
    <message>
        <source>Add to</source>
        <translation>添加到</translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>素材包</translation>
    </message>
    <message>
        <source>My Art</source>
        <translation>我的素材</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>分组</translation>
    </message>
    <message>
        <source>Add Art to the Library</source>
        <translation>向素材库添加素材</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message numerus="yes">
        <source>Replace %n picture(s) in the library?</source>
        <translation>
            <numerusform>是否替换素材库中的 %n 张图片？</numerusform>
        </translation>
    </message>
    <message>
        <source>Making variations</source>
        <translation>正在生成变体</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %n variation(s) beside %1</source>
        <translation>
            <numerusform>已在 %1 旁写入 %n 个变体</numerusform>
        </translation>
    </message>
    <message>
        <source>User Data Folder</source>
        <translation>用户数据文件夹</translation>
    </message>
    <message>
        <source>It holds the art that tiles are made of, and is made if it does not exist.</source>
        <translation>其中存放组成图块的素材；若不存在则自动创建。</translation>
    </message>
    <message>
        <source>New Tile</source>
        <translation>新建图块</translation>
    </message>
    <message>
        <source>Not every picture was added</source>
        <translation>有部分图片未添加</translation>
    </message>
    <message>
        <source>Use this in place of &quot;%1&quot;:</source>
        <translation>用以下素材代替“%1”：</translation>
    </message>
    <message>
        <source>Replace Art</source>
        <translation>替换素材</translation>
    </message>
    <message>
        <source>New tiles</source>
        <translation>新图块数量</translation>
    </message>
    <message>
        <source>Move by up to</source>
        <translation>最大位移</translation>
    </message>
    <message>
        <source>Make Variations</source>
        <translation>生成变体</translation>
    </message>
    <message>
        <source>Write Tiles</source>
        <translation>写入图块</translation>
    </message>
    <message>
        <source>Opening %1</source>
        <translation>正在打开 %1</translation>
    </message>
    <message>
        <source>Reading the tile&apos;s art</source>
        <translation>正在读取图块的素材</translation>
    </message>
    <message>
        <source>Tile File</source>
        <translation>图块文件</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>PNG 图片</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>地面</translation>
    </message>
    <message>
        <source>Main</source>
        <translation>主层</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>素材库</translation>
    </message>
    <message>
        <source>S&amp;catter</source>
        <translation>散布(&amp;C)</translation>
    </message>
    <message>
        <source>Grid step</source>
        <translation>网格间距</translation>
    </message>
    <message>
        <source>Grid: </source>
        <translation>网格：</translation>
    </message>
    <message>
        <source>Layer for new elements</source>
        <translation>新元素所在的图层</translation>
    </message>
    <message>
        <source>Automatic takes the layer of the group&apos;s other elements in this tile, or else Main.</source>
        <translation>“自动”会沿用此图块中同组其他元素的图层，否则使用主层。</translation>
    </message>
    <message>
        <source>Place on</source>
        <translation>放置到</translation>
    </message>
    <message>
        <source>&amp;Snap to Grid</source>
        <translation>吸附到网格(&amp;S)</translation>
    </message>
    <message>
        <source>Among &amp;Neighbours</source>
        <translation>平铺预览(&amp;M)</translation>
    </message>
    <message>
        <source>Make &amp;Variations…</source>
        <translation>生成变体(&amp;V)…</translation>
    </message>
    <message>
        <source>&amp;Open a Script…</source>
        <translation>打开脚本(&amp;O)…</translation>
    </message>
    <message>
        <source>Open a Script</source>
        <translation>打开脚本</translation>
    </message>
    <message>
        <source>&amp;Search the Library</source>
        <translation>搜索素材库(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Add Art to the Library…</source>
        <translation>向素材库添加素材(&amp;A)…</translation>
    </message>
    <message>
        <source>Use User &amp;Data Folder…</source>
        <translation>使用用户数据文件夹(&amp;D)…</translation>
    </message>
    <message>
        <source>Replace by…</source>
        <translation>替换为…</translation>
    </message>
    <message>
        <source>Use User Data Folder…</source>
        <translation>使用用户数据文件夹…</translation>
    </message>
    <message>
        <source>Choose or Make the New User Data Folder</source>
        <translation>选择或创建新的用户数据文件夹</translation>
    </message>
    <message>
        <source>Export a Folder of Tiles</source>
        <translation>导出图块文件夹</translation>
    </message>
    <message>
        <source>&amp;Tile</source>
        <translation>图块(&amp;I)</translation>
    </message>
    <message>
        <source>Tile Files</source>
        <translation>图块文件</translation>
    </message>
    <message>
        <source>New &amp;Tile…</source>
        <translation>新建图块(&amp;T)…</translation>
    </message>
    <message>
        <source>New &amp;User Data Folder…</source>
        <translation>新建用户数据文件夹(&amp;D)…</translation>
    </message>
    <message>
        <source>Export a Folder of Tiles…</source>
        <translation>导出图块文件夹…</translation>
    </message>
    <message>
        <source>Resize Canvas</source>
        <translation>调整画布大小</translation>
    </message>
    <message>
        <source>Set Version</source>
        <translation>设置版本</translation>
    </message>
    <message>
        <source>Element offset</source>
        <translation>元素偏移</translation>
    </message>
    <message>
        <source>Offset Elements</source>
        <translation>偏移元素</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>Ground art</source>
        <translation>地面素材</translation>
    </message>
    <message>
        <source>Ground at</source>
        <translation>地面位置</translation>
    </message>
    <message>
        <source>Move Ground</source>
        <translation>移动地面</translation>
    </message>
    <message>
        <source>Draw ground</source>
        <translation>绘制地面</translation>
    </message>
    <message>
        <source>Show or Hide Ground</source>
        <translation>显示或隐藏地面</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>蒙版</translation>
    </message>
    <message>
        <source>Switch Mask</source>
        <translation>切换蒙版</translation>
    </message>
    <message>
        <source>Cuts the elements off at the ground&apos;s edge</source>
        <translation>沿地面边缘裁切元素</translation>
    </message>
    <message>
        <source>Border</source>
        <translation>边框</translation>
    </message>
    <message>
        <source>Border art</source>
        <translation>边框素材</translation>
    </message>
    <message>
        <source>Border at</source>
        <translation>边框位置</translation>
    </message>
    <message>
        <source>Move Border</source>
        <translation>移动边框</translation>
    </message>
    <message>
        <source>Change Art</source>
        <translation>更改素材</translation>
    </message>
    <message>
        <source>Element</source>
        <translation>元素</translation>
    </message>
    <message numerus="yes">
        <source>%n element(s)</source>
        <translation>
            <numerusform>%n 个元素</numerusform>
        </translation>
    </message>
    <message>
        <source>Various</source>
        <translation>多个值</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>图层</translation>
    </message>
    <message>
        <source>Of the picture&apos;s bottom centre</source>
        <translation>以图片底边中点为准</translation>
    </message>
    <message>
        <source>Flipped</source>
        <translation>翻转</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>翻转</translation>
    </message>
    <message>
        <source>Sort</source>
        <translation>排序</translation>
    </message>
    <message>
        <source>Change Ground Order</source>
        <translation>更改地面层顺序</translation>
    </message>
    <message>
        <source>On the ground layer, higher numbers are drawn in front</source>
        <translation>在地面图层中，数值越大越靠前绘制</translation>
    </message>
    <message>
        <source>Foot height</source>
        <translation>落脚点高度</translation>
    </message>
    <message>
        <source>The bottom-offset in the group&apos;s meta.txt. Depth is measured at the foot.</source>
        <translation>分组的 meta.txt 中的 bottom-offset。深度以落脚点为准。</translation>
    </message>
    <message>
        <source>Show the Tile&apos;s Properties</source>
        <translation>显示图块属性</translation>
    </message>
    <message>
        <source>Grid size</source>
        <translation>网格尺寸</translation>
    </message>
    <message>
        <source>Left, top, width, height</source>
        <translation>左、上、宽、高</translation>
    </message>
    <message>
        <source>This image looks like the point map of a board.</source>
        <translation>此图像看起来是棋盘的点位图。</translation>
    </message>
    <message>
        <source>Open documents</source>
        <translation>已打开的文档</translation>
    </message>
    <message>
        <source>a picture of a level is written as PNG: end the target in .png</source>
        <translation>关卡图片以 PNG 格式写入：目标请以 .png 结尾</translation>
    </message>
    <message>
        <source>the field &quot;%1&quot; has no effect</source>
        <translation>字段 &quot;%1&quot; 不起作用</translation>
    </message>
    <message>
        <source>the objects around (%1, %2) will merge differently when the image is converted</source>
        <translation>转换图像时，(%1, %2) 附近的对象将以不同方式合并</translation>
    </message>
    <message>
        <source>a resized or borderless picture may not take the place of the tile&apos;s own PNG</source>
        <translation>缩放过或不含边框的图片不能取代图块原有的 PNG</translation>
    </message>
    <message>
        <source>Cells that are left will have a colour without an entry.</source>
        <translation>保留下来的单元格，其颜色将没有对应的条目。</translation>
    </message>
    <message>
        <source>%1 was edited or closed since, so its cells stay as they are. Check it for unknown colours.</source>
        <translation>%1 此后已被编辑或关闭，因此其单元格保持不变。请检查其中是否有未知颜色。</translation>
    </message>
    <message>
        <source>Air</source>
        <comment>an empty cell</comment>
        <translation>空气</translation>
    </message>
    <message>
        <source>This level still uses %1, which the command line finds only with -c.</source>
        <translation>此关卡仍在使用 %1，命令行需通过 -c 才能找到它。</translation>
    </message>
    <message>
        <source>Use This Folder&apos;s Legend</source>
        <translation>使用此文件夹的图例</translation>
    </message>
    <message>
        <source>Copy the Legend Here</source>
        <translation>将图例复制到此处</translation>
    </message>
    <message>
        <source>Export a Folder of Levels</source>
        <translation>导出关卡文件夹</translation>
    </message>
    <message>
        <source>Export a Folder of Levels…</source>
        <translation>导出关卡文件夹…</translation>
    </message>
    <message>
        <source>Painting stays inside the selection. Esc deselects.</source>
        <translation>只能在选区内绘制。按 Esc 取消选择。</translation>
    </message>
    <message>
        <source>Start the new folder with the example art</source>
        <translation>在新文件夹中放入示例素材</translation>
    </message>
    <message>
        <source>correct &quot;point_map&quot; in %1</source>
        <translation>请修正 %1 中的 &quot;point_map&quot;</translation>
    </message>
    <message>
        <source>no marker has %1 pixels or more</source>
        <translation>没有达到 %1 像素的标记</translation>
    </message>
    <message>
        <source>lower the smallest area</source>
        <translation>请减小最小面积</translation>
    </message>
    <message>
        <source>Get started</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Finding the cells</source>
        <translation>正在查找单元格</translation>
    </message>
    <message>
        <source>Tilewright Tiles</source>
        <translation>Tilewright 图块</translation>
    </message>
    <message>
        <source>Exported Tiles</source>
        <translation>导出的图块</translation>
    </message>
    <message>
        <source>No command matches.</source>
        <translation>没有匹配的命令。</translation>
    </message>
    <message>
        <source>Export Tiles as an Atlas…</source>
        <translation>将图块导出为图集…</translation>
    </message>
    <message>
        <source>Export a Tile Atlas…</source>
        <translation>导出图块图集…</translation>
    </message>
    <message>
        <source>Export Atlas</source>
        <translation>导出图集</translation>
    </message>
    <message>
        <source>Largest sheet</source>
        <translation>精灵表最大边长</translation>
    </message>
    <message>
        <source>Tiles that do not fit go on further sheets. Each sheet gets a JSON file.</source>
        <translation>放不下的图块会写入后续精灵表。每张精灵表附带一个 JSON 文件。</translation>
    </message>
    <message>
        <source>%1 was not exported</source>
        <translation>未导出 %1</translation>
    </message>
    <message>
        <source>the library has no art for &quot;%1&quot;</source>
        <translation>素材库中没有“%1”的素材</translation>
    </message>
    <message>
        <source>no save_tile or build_tile follows, so this change is not kept</source>
        <translation>后面没有 save_tile 或 build_tile，因此此更改不会保留</translation>
    </message>
    <message>
        <source>Edit as Text</source>
        <translation>以文本编辑</translation>
    </message>
    <message>
        <source>The edge moved by one line of hexes, so that shapes stay whole</source>
        <translation>为保持形状完整，边缘移动了一排六边形</translation>
    </message>
    <message>
        <source>The pasted cells overhang the level. Move them, or undo and resize it.</source>
        <translation>粘贴的单元格超出了关卡范围。请移动它们，或撤销后调整关卡大小。</translation>
    </message>
</context>
</TS>
