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
        <source>The same, as img2level takes it</source>
        <translation>同上，img2level 的写法</translation>
    </message>
    <message>
        <source>The legend (default: legend.json beside the image, or config.php)</source>
        <translation>图例（默认：图像旁的 legend.json，或 config.php）</translation>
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
        <source>save it as UTF-8</source>
        <translation>请保存为 UTF-8</translation>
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
        <source>&quot;frame&quot; must be [x, y, width, height] in whole pixels</source>
        <translation>&quot;frame&quot; 必须是以整数像素表示的 [x, y, 宽, 高]</translation>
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
    <message>
        <source>there is no such file or folder</source>
        <translation>没有此文件或文件夹</translation>
    </message>
    <message>
        <source>there is no tilewright.json in this folder or above it</source>
        <translation>此文件夹及其上级文件夹中没有 tilewright.json</translation>
    </message>
    <message>
        <source>make one with &quot;tilewright-cli init&quot;</source>
        <translation>请用 &quot;tilewright-cli init&quot; 创建</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %n file(s).</source>
        <translation>
            <numerusform>已写入 %n 个文件。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Removed %n file(s).</source>
        <translation>
            <numerusform>已移除 %n 个文件。</numerusform>
        </translation>
    </message>
    <message>
        <source>the problem is mended</source>
        <translation>问题已修复</translation>
    </message>
    <message>
        <source>Everything is up to date.</source>
        <translation>全部已是最新。</translation>
    </message>
    <message>
        <source>Make everything that a project asks for</source>
        <translation>生成项目要求的全部内容</translation>
    </message>
    <message>
        <source>The project (default: that of the working folder, or above it)</source>
        <translation>项目（默认：工作文件夹或其上级中的项目）</translation>
    </message>
    <message>
        <source>Write nothing, and fail if an output is missing or out of date</source>
        <translation>不写入任何内容；若输出缺失或过期则失败</translation>
    </message>
    <message>
        <source>Make everything again, whatever the cache says</source>
        <translation>忽略缓存，全部重新生成</translation>
    </message>
    <message>
        <source>%1 (default: by the target&apos;s extension, else json)</source>
        <translation>%1（默认：依目标的扩展名而定，否则为 json）</translation>
    </message>
    <message>
        <source>%1 changes nothing in the %2 format</source>
        <translation>%1 对 %2 格式不起作用</translation>
    </message>
    <message>
        <source>say what to find</source>
        <translation>请指定要查找的内容</translation>
    </message>
    <message>
        <source>no level, board or tile uses &quot;%1&quot;</source>
        <translation>没有关卡、棋盘或图块使用“%1”</translation>
    </message>
    <message>
        <source>List the levels, boards and tiles of a project that use something</source>
        <translation>列出项目中使用了某项内容的关卡、棋盘和图块</translation>
    </message>
    <message>
        <source>An entry&apos;s name or key, an object type, or the path of a sprite</source>
        <translation>条目的名称或键、对象类型或精灵的路径</translation>
    </message>
    <message>
        <source>--config is only for level JSON</source>
        <translation>--config 仅用于关卡 JSON</translation>
    </message>
    <message>
        <source>--config is required for level JSON</source>
        <translation>关卡 JSON 需要 --config</translation>
    </message>
    <message>
        <source>Make a project of a Tiled, LDtk, Aseprite or OpenRaster file, or an image of level JSON</source>
        <translation>由 Tiled、LDtk、Aseprite 或 OpenRaster 文件创建项目，或由关卡 JSON 生成图像</translation>
    </message>
    <message>
        <source>The map, world, project or level JSON to read</source>
        <translation>要读取的地图、世界、项目或关卡 JSON</translation>
    </message>
    <message>
        <source>For level JSON, the legend that gives the colours</source>
        <translation>为关卡 JSON 提供颜色的图例</translation>
    </message>
    <message>
        <source>The folder of the new project; for level JSON, the image</source>
        <translation>新项目的文件夹；对于关卡 JSON 则为图像</translation>
    </message>
    <message>
        <source>Write into a folder that is not empty, or replace the image</source>
        <translation>写入非空文件夹，或替换图像</translation>
    </message>
    <message>
        <source>Wrote %1, with %2, %3 and %4. &quot;tilewright-cli build&quot; exports to export/.</source>
        <translation>已写入 %1，包含 %2、%3和 %4。&quot;tilewright-cli build&quot; 会导出到 export/。</translation>
    </message>
    <message numerus="yes">
        <source>%n level(s)</source>
        <translation>
            <numerusform>%n 个关卡</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n board(s)</source>
        <translation>
            <numerusform>%n 个棋盘</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s)</source>
        <translation>
            <numerusform>%n 个图块</numerusform>
        </translation>
    </message>
    <message>
        <source>Make a folder a project</source>
        <translation>将文件夹设为项目</translation>
    </message>
    <message>
        <source>The folder to look through (default: the working folder)</source>
        <translation>要扫描的文件夹（默认：工作文件夹）</translation>
    </message>
    <message>
        <source>Learn rules from tiles that were laid by hand</source>
        <translation>从手工铺设的图块中学习规则</translation>
    </message>
    <message>
        <source>The level files that are the examples</source>
        <translation>作为示例的关卡文件</translation>
    </message>
    <message>
        <source>The layer of plain values</source>
        <translation>纯数值图层</translation>
    </message>
    <message>
        <source>The layer of tiles over it</source>
        <translation>其上的图块图层</translation>
    </message>
    <message>
        <source>The rule file to write</source>
        <translation>要写入的规则文件</translation>
    </message>
    <message>
        <source>Convert a colour-coded image or a level file</source>
        <translation>转换颜色编码的图像或关卡文件</translation>
    </message>
    <message>
        <source>The level to convert (default: img.png)</source>
        <translation>要转换的关卡（默认：img.png）</translation>
    </message>
    <message>
        <source>Convert every level in a folder</source>
        <translation>转换文件夹中的所有关卡</translation>
    </message>
    <message>
        <source>Merge two people&apos;s changes to a level image, as a driver for git</source>
        <translation>作为 git 的合并驱动，合并两人对关卡图像的更改</translation>
    </message>
    <message>
        <source>The image that both started from</source>
        <translation>双方共同的原始图像</translation>
    </message>
    <message>
        <source>Our version, which the result replaces</source>
        <translation>我方版本，将被结果替换</translation>
    </message>
    <message>
        <source>Their version</source>
        <translation>对方版本</translation>
    </message>
    <message>
        <source>Find out whether a level can be finished</source>
        <translation>判断关卡能否通关</translation>
    </message>
    <message>
        <source>An image or a level file</source>
        <translation>图像或关卡文件</translation>
    </message>
    <message>
        <source>The legend, in place of the level&apos;s own</source>
        <translation>用于代替关卡自带图例的图例</translation>
    </message>
    <message>
        <source>A .json or .png file (default: JSON on standard output)</source>
        <translation>.json 或 .png 文件（默认：将 JSON 写到标准输出）</translation>
    </message>
    <message>
        <source>Would change %1</source>
        <translation>将更改 %1</translation>
    </message>
    <message>
        <source>Changed %1</source>
        <translation>已更改 %1</translation>
    </message>
    <message>
        <source>Change an entry&apos;s colour in its legend and in every level</source>
        <translation>在图例和所有关卡中更改条目的颜色</translation>
    </message>
    <message>
        <source>The entry&apos;s colour or name</source>
        <translation>条目的颜色或名称</translation>
    </message>
    <message>
        <source>Its new colour, as rrggbb or rrggbbaa</source>
        <translation>新颜色，格式为 rrggbb 或 rrggbbaa</translation>
    </message>
    <message>
        <source>Only list the files that would change</source>
        <translation>仅列出将被更改的文件</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a colour such as ff8800</source>
        <translation>“%1”不是 ff8800 这样的颜色</translation>
    </message>
    <message>
        <source>name it with --data</source>
        <translation>请用 --data 指定</translation>
    </message>
    <message>
        <source>would move %1 to %2</source>
        <translation>将把 %1 移动到 %2</translation>
    </message>
    <message>
        <source>moved %1 to %2</source>
        <translation>已将 %1 移动到 %2</translation>
    </message>
    <message>
        <source>still named in %1</source>
        <translation>%1 中仍有引用</translation>
    </message>
    <message>
        <source>Rename or move art, and mend the tiles that use it</source>
        <translation>重命名或移动素材，并修正使用它的图块</translation>
    </message>
    <message>
        <source>A picture or a group&apos;s folder, as a path in the User Data Folder</source>
        <translation>图片或分组文件夹，以用户数据文件夹内的路径表示</translation>
    </message>
    <message>
        <source>Its new path</source>
        <translation>新路径</translation>
    </message>
    <message>
        <source>The User Data Folder (default: the nearest one above OLD)</source>
        <translation>用户数据文件夹（默认：OLD 上级中最近的一个）</translation>
    </message>
    <message>
        <source>Usage: tilewright [FILE|FOLDER...]
Opens projects, levels, boards, Tile Files and scripts in the editor.

Example:
  tilewright cave.png
</source>
        <translation>用法：tilewright [FILE|FOLDER...]
在编辑器中打开项目、关卡、棋盘、图块文件和脚本。

示例：
  tilewright cave.png
</translation>
    </message>
    <message>
        <source>the order of &quot;%1&quot; lists %2 pieces, and its layout of %3 has %4</source>
        <translation>“%1”的顺序列出了 %2 个切片，而其 %3 布局有 %4 个</translation>
    </message>
    <message>
        <source>list a piece of the sheet for each one of the layout</source>
        <translation>请为布局中的每个位置列出精灵表的一个切片</translation>
    </message>
    <message>
        <source>the sheets of &quot;%1&quot; differ in size: %2 is not like the first</source>
        <translation>“%1”的各精灵表尺寸不同：%2 与第一张不一致</translation>
    </message>
    <message>
        <source>the sheet of &quot;%1&quot; has no size</source>
        <translation>“%1”的精灵表没有尺寸</translation>
    </message>
    <message>
        <source>give it the &quot;size&quot; of one piece, as [width, height]</source>
        <translation>请用 &quot;size&quot; 给出单个切片的尺寸，格式为 [宽, 高]</translation>
    </message>
    <message>
        <source>for another layout, give the sheet&apos;s &quot;size&quot; and an &quot;order&quot;</source>
        <translation>若要使用其他布局，请给出精灵表的 &quot;size&quot; 和 &quot;order&quot;</translation>
    </message>
    <message>
        <source>the sheet of &quot;%1&quot; has more pieces than the limit of %2</source>
        <translation>“%1”的精灵表切片数超出上限 %2</translation>
    </message>
    <message>
        <source>the sheet %1 is %2 pixels, which does not divide into pieces of %3</source>
        <translation>精灵表 %1 为 %2 像素，无法均分为 %3 的切片</translation>
    </message>
    <message>
        <source>check its size, margin and spacing, or leave the rest out with a &quot;frame&quot;</source>
        <translation>请检查其尺寸、边距和间距，或用 &quot;frame&quot; 排除多余部分</translation>
    </message>
    <message>
        <source>piece %1 is past the end of the sheet of &quot;%2&quot;, and draws nothing</source>
        <translation>切片 %1 超出“%2”的精灵表范围，不会绘制任何内容</translation>
    </message>
    <message>
        <source>its pieces are numbered from 0 to %1</source>
        <translation>其切片编号为 0 到 %1</translation>
    </message>
    <message>
        <source>the pieces of %1 come out %2 pixels, another shape than the cell&apos;s %3, since a layout of %4 is expected</source>
        <translation>由于预期布局为 %4，%1 的切片为 %2 像素，与单元格的 %3 形状不同</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is to be drawn over %2, which has no entry</source>
        <translation>“%1”要绘制在 %2 之上，但后者没有条目</translation>
    </message>
    <message>
        <source>give &quot;under&quot; the key of an entry</source>
        <translation>请将 &quot;under&quot; 设为某个条目的键</translation>
    </message>
    <message>
        <source>%1, at (%2, %3) of the layer &quot;%4&quot;</source>
        <translation>%1，位于图层“%4”的 (%2, %3)</translation>
    </message>
    <message>
        <source>text such as &quot;%1&quot; gets a leading &apos;, so that a spreadsheet does not take it for a formula</source>
        <translation>“%1”之类的文本前会加上 &apos;，以免电子表格将其当作公式</translation>
    </message>
    <message>
        <source>use --verbatim to leave it</source>
        <translation>使用 --verbatim 可保持原样</translation>
    </message>
    <message>
        <source>it is read-only</source>
        <translation>它是只读的</translation>
    </message>
    <message>
        <source>this line is neither UTF-8 nor UTF-16 with a byte order mark</source>
        <translation>此行既不是 UTF-8，也不是带字节顺序标记的 UTF-16</translation>
    </message>
    <message>
        <source>this line is not UTF-8, so the whole file is read as Windows-1252</source>
        <translation>此行不是 UTF-8，因此整个文件按 Windows-1252 读取</translation>
    </message>
    <message>
        <source>if letters come out wrong, retype this line and save the file as UTF-8</source>
        <translation>若出现乱码，请重新输入此行并将文件保存为 UTF-8</translation>
    </message>
    <message>
        <source>the file is past the limit of %1 MiB for text</source>
        <translation>文件超出文本的上限 %1 MiB</translation>
    </message>
    <message>
        <source>the file unpacks to more than the limit of %1 MiB</source>
        <translation>文件解压后超出上限 %1 MiB</translation>
    </message>
    <message>
        <source>the id %1 is used twice</source>
        <translation>ID %1 使用了两次</translation>
    </message>
    <message>
        <source>expected either &quot;at&quot;, &quot;region&quot;, or &quot;add&quot; with &quot;color&quot; and perhaps &quot;size&quot; and &quot;id&quot;</source>
        <translation>应为 &quot;at&quot;、&quot;region&quot;，或带有 &quot;color&quot;（及可选的 &quot;size&quot; 和 &quot;id&quot;）的 &quot;add&quot;</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be the name of a field</source>
        <translation>“%1”不能用作字段名</translation>
    </message>
    <message>
        <source>expected named values, in braces</source>
        <translation>应为花括号中的具名值</translation>
    </message>
    <message>
        <source>expected from, to, a text as kind, and true or false as one_way and removed</source>
        <translation>应为 from、to、文本形式的 kind，以及取 true 或 false 的 one_way 和 removed</translation>
    </message>
    <message>
        <source>expected two different ids as &quot;from&quot; and &quot;to&quot;</source>
        <translation>&quot;from&quot; 和 &quot;to&quot; 应为两个不同的 ID</translation>
    </message>
    <message>
        <source>expected [x, y], [x, y, id] or [colour, id]</source>
        <translation>应为 [x, y]、[x, y, ID] 或 [颜色, ID]</translation>
    </message>
    <message>
        <source>no line joins the square at %1 to those before it</source>
        <translation>没有线条将 %1 处的棋格与之前的棋格相连</translation>
    </message>
    <message>
        <source>close the gap in the track, or take the square off the path</source>
        <translation>请补上轨道的缺口，或将该棋格移出路径</translation>
    </message>
    <message>
        <source>one stretch of the track, from %1, touches %2 squares</source>
        <translation>从 %1 开始的一段轨道接触了 %2 个棋格</translation>
    </message>
    <message>
        <source>draw the markers over the track, with no outline in its colour</source>
        <translation>请将标记画在轨道之上，且不要使用轨道颜色的轮廓</translation>
    </message>
    <message>
        <source>a map of regions has no markers to paint</source>
        <translation>区域地图没有可绘制的标记</translation>
    </message>
    <message>
        <source>the map is past the limit of 100,000 regions</source>
        <translation>地图超出 100,000 个区域的上限</translation>
    </message>
    <message>
        <source>paint each region in one flat colour, or raise the smallest area</source>
        <translation>请用单一纯色绘制每个区域，或增大最小面积</translation>
    </message>
    <message>
        <source>lossy compression turns each region into many colours</source>
        <translation>有损压缩会使每个区域变成多种颜色</translation>
    </message>
    <message>
        <source>save the map as PNG</source>
        <translation>请将地图保存为 PNG</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is required</source>
        <translation>“%1”为必填项</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is %2, but must be %3</source>
        <translation>“%1”为 %2，但必须是%3</translation>
    </message>
    <message>
        <source>the link from %1 to %2 names the id %3, which no square has</source>
        <translation>从 %1 到 %2 的连接引用了 ID %3，但没有棋格使用该 ID</translation>
    </message>
    <message>
        <source>%1 %2, at %3: %4</source>
        <translation>%1 %2，位于 %3：%4</translation>
    </message>
    <message>
        <source>the point map has moved, but its old markers fit the new ones in more than one way, so the corrections have not moved with it</source>
        <translation>点位图已移动，但旧标记与新标记有多种对应方式，因此修正未随之移动</translation>
    </message>
    <message>
        <source>check each correction</source>
        <translation>请检查每项修正</translation>
    </message>
    <message>
        <source>the correction of the region %1 has no such region</source>
        <translation>区域 %1 的修正没有对应的区域</translation>
    </message>
    <message>
        <source>the correction at %1 could belong to two markers</source>
        <translation>%1 处的修正可能属于两个标记</translation>
    </message>
    <message>
        <source>only an open route has a fixed end</source>
        <translation>只有开放路线才有固定终点</translation>
    </message>
    <message>
        <source>choose that route, or leave the end out</source>
        <translation>请选择该路线，或不指定终点</translation>
    </message>
    <message>
        <source>the order names %1, which could be two squares</source>
        <translation>顺序中的 %1 可能指两个棋格</translation>
    </message>
    <message>
        <source>the square at %1 holds %2 large patches of different colours, so markers touch each other or a drawn track, or this is a map</source>
        <translation>%1 处的棋格含有 %2 个不同颜色的大色块，可能是标记彼此相接或与轨道相接，也可能这是一张地图</translation>
    </message>
    <message>
        <source>name the track&apos;s colour with --lines, or read a map of countries with --regions</source>
        <translation>请用 --lines 指定轨道颜色，或用 --regions 读取国家地图</translation>
    </message>
    <message>
        <source>leave a gap between them; for a drawn track use --lines, and for a map --regions</source>
        <translation>请在它们之间留出空隙；绘制的轨道请用 --lines，地图请用 --regions</translation>
    </message>
    <message>
        <source>a CSV file holds one layer of cells, which &quot;%1&quot; is not</source>
        <translation>CSV 文件只容纳一个单元格图层，而“%1”不是</translation>
    </message>
    <message>
        <source>name one layer that has an image</source>
        <translation>请指定一个带图像的图层</translation>
    </message>
    <message>
        <source>expected &quot;auto&quot; or a whole number from 1 to %1</source>
        <translation>应为 &quot;auto&quot; 或 1 到 %1 之间的整数</translation>
    </message>
    <message>
        <source>Pixels a cell</source>
        <translation>每格像素数</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>顺序</translation>
    </message>
    <message>
        <source>A square for each pixel</source>
        <translation>每个像素一个棋格</translation>
    </message>
    <message>
        <source>Smallest marker</source>
        <translation>最小标记</translation>
    </message>
    <message>
        <source>Width and height</source>
        <translation>宽度和高度</translation>
    </message>
    <message>
        <source>End</source>
        <translation>终点</translation>
    </message>
    <message>
        <source>End an open route at the square nearest to this place</source>
        <translation>让开放路线在离此位置最近的棋格结束</translation>
    </message>
    <message>
        <source>No leading zeros</source>
        <translation>不补前导零</translation>
    </message>
    <message>
        <source>Ids</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Give each square an id</source>
        <translation>为每个棋格分配 ID</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>线条</translation>
    </message>
    <message>
        <source>The colour of a drawn track, or of the borders between regions</source>
        <translation>所绘轨道或区域边界的颜色</translation>
    </message>
    <message>
        <source>Regions</source>
        <translation>区域</translation>
    </message>
    <message>
        <source>Read a map in which each colour is a region</source>
        <translation>读取每种颜色代表一个区域的地图</translation>
    </message>
    <message>
        <source>expected the name of a field</source>
        <translation>应为字段名</translation>
    </message>
    <message>
        <source>Leave text that looks like a formula</source>
        <translation>保留形似公式的文本</translation>
    </message>
    <message>
        <source>Put no &apos; before text that a spreadsheet would take for a formula</source>
        <translation>不在电子表格会当作公式的文本前加 &apos;</translation>
    </message>
    <message>
        <source>Only these layers</source>
        <translation>仅这些图层</translation>
    </message>
    <message>
        <source>Keep only these layers, hidden or not</source>
        <translation>仅保留这些图层，无论是否隐藏</translation>
    </message>
    <message>
        <source>For the engine</source>
        <translation>目标引擎</translation>
    </message>
    <message>
        <source>Write what this engine&apos;s own reader needs</source>
        <translation>写入此引擎自带读取器所需的内容</translation>
    </message>
    <message>
        <source>Extrude tiles by</source>
        <translation>图块扩边</translation>
    </message>
    <message>
        <source>Repeat each tile&apos;s edge pixels N times around it</source>
        <translation>将每个图块的边缘像素向外重复 N 次</translation>
    </message>
    <message>
        <source>Share tilesets between levels</source>
        <translation>关卡间共用图块集</translation>
    </message>
    <message>
        <source>With -d, write each tileset once for all the levels</source>
        <translation>与 -d 同用时，每个图块集只写入一次，供所有关卡使用</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>Scale the whole picture</source>
        <translation>缩放整张图片</translation>
    </message>
    <message>
        <source>Grid lines</source>
        <translation>网格线</translation>
    </message>
    <message>
        <source>Draw the outline of each cell</source>
        <translation>绘制每个单元格的轮廓</translation>
    </message>
    <message>
        <source>Coordinates</source>
        <translation>坐标</translation>
    </message>
    <message>
        <source>Write each cell&apos;s column and row on it</source>
        <translation>在每个单元格上标出列号和行号</translation>
    </message>
    <message>
        <source>Label objects with</source>
        <translation>对象标签字段</translation>
    </message>
    <message>
        <source>Write this field of each object on it</source>
        <translation>在每个对象上标出此字段</translation>
    </message>
    <message>
        <source>Cell width in mm</source>
        <translation>单元格宽度（毫米）</translation>
    </message>
    <message>
        <source>How many millimetres wide a cell or a square is printed (default: 25.4, an inch)</source>
        <translation>单元格或棋格的打印宽度，单位为毫米（默认：25.4，即一英寸）</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>纸张</translation>
    </message>
    <message>
        <source>The size of the pages (default: a4)</source>
        <translation>页面尺寸（默认：a4）</translation>
    </message>
    <message>
        <source>expected a factor above 0, such as 0.5</source>
        <translation>应为大于 0 的系数，例如 0.5</translation>
    </message>
    <message>
        <source>expected a number from %1 to %2</source>
        <translation>应为 %1 到 %2 之间的数字</translation>
    </message>
    <message>
        <source>expected a list of names</source>
        <translation>应为名称列表</translation>
    </message>
    <message>
        <source>PDF for Printing</source>
        <translation>用于打印的 PDF</translation>
    </message>
    <message>
        <source>Tiled Lua Map</source>
        <translation>Tiled Lua 地图</translation>
    </message>
    <message>
        <source>Godot 4 Scene</source>
        <translation>Godot 4 场景</translation>
    </message>
    <message>
        <source>Atlas</source>
        <translation>图集</translation>
    </message>
    <message>
        <source>Tiled World</source>
        <translation>Tiled 世界</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Draw numbers, names, the route and the links</source>
        <translation>绘制编号、名称、路线和连接</translation>
    </message>
    <message>
        <source>there is no layer &quot;%1&quot; among: %2</source>
        <translation>以下图层中没有“%1”：%2</translation>
    </message>
    <message>
        <source>Godot takes no metadata named &quot;%1&quot;, so such fields are in the dictionary &quot;fields&quot;</source>
        <translation>Godot 不接受名为“%1”的元数据，因此这类字段放在字典 &quot;fields&quot; 中</translation>
    </message>
    <message>
        <source>the layer &quot;%1&quot; is past Godot&apos;s limit of %2 cells a side</source>
        <translation>图层“%1”超出 Godot 每边 %2 个单元格的上限</translation>
    </message>
    <message>
        <source>split the level</source>
        <translation>请拆分关卡</translation>
    </message>
    <message>
        <source>the cell is %1 pixels, and Godot steps hexes by exactly three quarters of a cell, so they drift from their places</source>
        <translation>单元格为 %1 像素，而 Godot 严格按四分之三个单元格排列六边形，因此位置会逐渐偏移</translation>
    </message>
    <message>
        <source>set a &quot;cell&quot; whose sides 4 divides, and no &quot;side&quot;</source>
        <translation>请将 &quot;cell&quot; 的边长设为 4 的倍数，且不要设置 &quot;side&quot;</translation>
    </message>
    <message>
        <source>the cell is %1 pixels, so Godot puts some cells on half pixels</source>
        <translation>单元格为 %1 像素，因此 Godot 会把部分单元格放在半像素处</translation>
    </message>
    <message>
        <source>the file %1 was not found</source>
        <translation>找不到文件 %1</translation>
    </message>
    <message>
        <source>put it there, and import again</source>
        <translation>请将其放到该处后重新导入</translation>
    </message>
    <message>
        <source>the level &quot;%1&quot; has more layers than the limit of %2</source>
        <translation>关卡“%1”的图层数超出上限 %2</translation>
    </message>
    <message>
        <source>the level &quot;%1&quot; has more objects than the limit of %2</source>
        <translation>关卡“%1”的对象数超出上限 %2</translation>
    </message>
    <message numerus="yes">
        <source>%n times</source>
        <translation>
            <numerusform>%n 次</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, and %n more</source>
        <translation>
            <numerusform>%1，另有 %n 处</numerusform>
        </translation>
    </message>
    <message>
        <source>its legend would be past the limit of %1 MiB for text</source>
        <translation>其图例将超出文本的上限 %1 MiB</translation>
    </message>
    <message>
        <source>this is a file, not a folder</source>
        <translation>这是文件，不是文件夹</translation>
    </message>
    <message>
        <source>this is not a Tiled, LDtk, Aseprite or OpenRaster file</source>
        <translation>这不是 Tiled、LDtk、Aseprite 或 OpenRaster 文件</translation>
    </message>
    <message>
        <source>for level JSON, name its legend with -c</source>
        <translation>对于关卡 JSON，请用 -c 指定其图例</translation>
    </message>
    <message>
        <source>this folder is not empty</source>
        <translation>此文件夹不为空</translation>
    </message>
    <message>
        <source>choose another, or use --force to write into it</source>
        <translation>请另选一个，或使用 --force 写入其中</translation>
    </message>
    <message>
        <source>Tile Files are not copied, so the legend names them where they are</source>
        <translation>图块文件不会被复制，因此图例引用其原位置</translation>
    </message>
    <message>
        <source>the legend has only the %1 commonest colours</source>
        <translation>图例仅包含最常见的 %1 种颜色</translation>
    </message>
    <message>
        <source>no legend lies beside it, so its colours were numbered from the commonest</source>
        <translation>旁边没有图例，因此其颜色已按出现频率编号</translation>
    </message>
    <message>
        <source>only the first frame is imported</source>
        <translation>仅导入第一帧</translation>
    </message>
    <message>
        <source>art that is not in a tileset image, such as LDtk&apos;s own icons, is left out</source>
        <translation>不在图块集图像中的素材（如 LDtk 自带的图标）会被略去</translation>
    </message>
    <message>
        <source>art that one entity has for itself is cropped to its box</source>
        <translation>单个实体专用的素材会裁剪到其边框</translation>
    </message>
    <message>
        <source>the art of a very large entity is stretched to its box</source>
        <translation>超大实体的素材会拉伸到其边框</translation>
    </message>
    <message>
        <source>an entity whose name is taken gets no type</source>
        <translation>名称已被占用的实体不会获得类型</translation>
    </message>
    <message>
        <source>a reference to an entity that is gone is left out</source>
        <translation>指向已不存在实体的引用会被略去</translation>
    </message>
    <message>
        <source>an entity past the limit of coordinates is moved to the level&apos;s corner</source>
        <translation>超出坐标上限的实体会移到关卡的角上</translation>
    </message>
    <message>
        <source>the worlds become one, each below the one before</source>
        <translation>多个世界合并为一个，自上而下依次排列</translation>
    </message>
    <message>
        <source>a level&apos;s place in the world is rounded to whole cells</source>
        <translation>关卡在世界中的位置会取整到单元格</translation>
    </message>
    <message>
        <source>the world has no depths, so a level&apos;s becomes its property &quot;worldDepth&quot;</source>
        <translation>世界没有深度，因此关卡的深度成为其属性 &quot;worldDepth&quot;</translation>
    </message>
    <message>
        <source>parallax moves a layer, but does not scale it</source>
        <translation>视差会移动图层，但不会缩放图层</translation>
    </message>
    <message>
        <source>rules also draw under the tiles of another layer</source>
        <translation>规则也会在另一图层的图块下方绘制</translation>
    </message>
    <message>
        <source>rules do not follow their layer&apos;s tile pivot</source>
        <translation>规则不遵循其图层的图块轴心</translation>
    </message>
    <message>
        <source>tiles whose rules or whose tileset image are gone are left out</source>
        <translation>规则或图块集图像已不存在的图块会被略去</translation>
    </message>
    <message>
        <source>a layer of values is cropped to the size of the main layer</source>
        <translation>数值图层会裁剪到主图层的大小</translation>
    </message>
    <message>
        <source>tiles that lie outside the level, or are not in a tileset image, are left out</source>
        <translation>位于关卡之外或不在图块集图像中的图块会被略去</translation>
    </message>
    <message>
        <source>a layer of rules without a tileset image or a source is left out</source>
        <translation>缺少图块集图像或来源的规则图层会被略去</translation>
    </message>
    <message numerus="yes">
        <source>the rules of the layer &quot;%1&quot; in &quot;%2&quot; differ from what LDtk saved in %n tile(s)</source>
        <translation>
            <numerusform>“%2”中图层“%1”的规则有 %n 个图块与 LDtk 保存的不同</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 as saved</source>
        <translation>%1（保存时）</translation>
    </message>
    <message>
        <source>the hidden layer &quot;%1&quot; shows the saved ones</source>
        <translation>隐藏图层“%1”显示保存的图块</translation>
    </message>
    <message>
        <source>layer &quot;%1&quot; of &quot;%2&quot;</source>
        <translation>“%2”的图层“%1”</translation>
    </message>
    <message>
        <source>the project&apos;s files together are past the limit of 256 MiB</source>
        <translation>项目文件合计超出上限 256 MiB</translation>
    </message>
    <message>
        <source>this is one level of an LDtk project</source>
        <translation>这是 LDtk 项目中的一个关卡</translation>
    </message>
    <message>
        <source>import the project&apos;s .ldtk file</source>
        <translation>请导入项目的 .ldtk 文件</translation>
    </message>
    <message>
        <source>this LDtk project has no list of layers</source>
        <translation>此 LDtk 项目没有图层列表</translation>
    </message>
    <message>
        <source>this LDtk project has no levels</source>
        <translation>此 LDtk 项目没有关卡</translation>
    </message>
    <message>
        <source>this level has no list of layers</source>
        <translation>此关卡没有图层列表</translation>
    </message>
    <message>
        <source>the layer &quot;%1&quot; has no definition in the project</source>
        <translation>项目中没有图层“%1”的定义</translation>
    </message>
    <message>
        <source>the layer &quot;%1&quot; has more cells than the limit of %2</source>
        <translation>图层“%1”的单元格数超出上限 %2</translation>
    </message>
    <message>
        <source>the layer &quot;%1&quot; should have %2 numbers, one for each cell</source>
        <translation>图层“%1”应有 %2 个数字，每个单元格一个</translation>
    </message>
    <message>
        <source>this tileset has more tiles than the limit of %1</source>
        <translation>此图块集的图块数超出上限 %1</translation>
    </message>
    <message>
        <source>LDtk&apos;s points lie on whole cells, so those of these fields were rounded</source>
        <translation>LDtk 的点只能位于整格，因此这些字段的点已取整</translation>
    </message>
    <message>
        <source>LDtk&apos;s rules need pieces of the cell&apos;s size, sets that share no value and ids that differ, so these layers became plain tiles</source>
        <translation>LDtk 的规则要求切片与单元格等大、集合之间没有相同的值且 ID 互不相同，因此这些图层已转为普通图块</translation>
    </message>
    <message>
        <source>LDtk&apos;s entities are upright boxes, so &quot;rotation&quot; and &quot;points&quot; became fields of these types</source>
        <translation>LDtk 的实体是不旋转的矩形，因此 &quot;rotation&quot; 和 &quot;points&quot; 已成为这些类型的字段</translation>
    </message>
    <message>
        <source>LDtk has no hex or isometric grids, so it will show the cells as squares, without art</source>
        <translation>LDtk 没有六边形或等距网格，因此单元格将显示为不带素材的方格</translation>
    </message>
    <message>
        <source>LDtk&apos;s cells are square, so the art is left out</source>
        <translation>LDtk 的单元格是正方形，因此素材被略去</translation>
    </message>
    <message>
        <source>LDtk&apos;s layers have no properties, so those of these are left out</source>
        <translation>LDtk 的图层没有属性，因此这些图层的属性被略去</translation>
    </message>
    <message>
        <source>LDtk&apos;s names hold only Latin letters, digits and single underscores, so these were changed</source>
        <translation>LDtk 的名称只能包含拉丁字母、数字和单个下划线，因此这些名称已更改</translation>
    </message>
    <message>
        <source>references to objects that are not in the export are left empty, in these fields</source>
        <translation>在这些字段中，指向未导出对象的引用留空</translation>
    </message>
    <message>
        <source>LDtk holds only whole numbers from 0 up, so these values were remapped</source>
        <translation>LDtk 只能保存从 0 起的整数，因此这些值已重新映射</translation>
    </message>
    <message>
        <source>nothing has the field &quot;%1&quot;, so there are no labels</source>
        <translation>没有任何内容带有字段“%1”，因此没有标签</translation>
    </message>
    <message>
        <source>%1 by %2 pages, %3 x %4 mm in all</source>
        <translation>%1 × %2 页，共 %3 x %4 毫米</translation>
    </message>
    <message>
        <source>%1: %2. Print at 100%, where a cell is %3 mm wide.</source>
        <translation>%1：%2。请按 100% 打印，此时单元格宽 %3 毫米。</translation>
    </message>
    <message>
        <source>at %1 mm a cell this takes %2 pages, past the limit of %3</source>
        <translation>每格 %1 毫米时需要 %2 页，超出上限 %3</translation>
    </message>
    <message>
        <source>use a smaller zoom (--zoom)</source>
        <translation>请使用更小的缩放（--zoom）</translation>
    </message>
    <message>
        <source>Tiled and engines mix half-transparent layers in sRGB, and so a little darker than the art view</source>
        <translation>Tiled 和引擎在 sRGB 中混合半透明图层，因此比素材视图略暗</translation>
    </message>
    <message>
        <source>set &quot;blend&quot;: &quot;srgb&quot; in the legend to see it as they do</source>
        <translation>在图例中设置 &quot;blend&quot;: &quot;srgb&quot; 即可看到相同效果</translation>
    </message>
    <message>
        <source>the export to %1 would replace this file, which Tilewright did not write</source>
        <translation>导出到 %1 会替换此文件，而它并非由 Tilewright 写入</translation>
    </message>
    <message>
        <source>choose another target, or move the file away</source>
        <translation>请选择其他目标，或将该文件移走</translation>
    </message>
    <message>
        <source>art that overlaps in the layer &quot;%1&quot; may be drawn in another order, since keeping it would take too many tile layers</source>
        <translation>图层“%1”中重叠的素材可能以不同顺序绘制，因为保持顺序需要过多图块图层</translation>
    </message>
    <message>
        <source>split the level, or keep art inside its cell</source>
        <translation>请拆分关卡，或让素材不超出单元格</translation>
    </message>
    <message>
        <source>the layer &quot;%1&quot; has so many colours without art that those of one value share a tile</source>
        <translation>图层“%1”中没有素材的颜色过多，因此同值的颜色共用一个图块</translation>
    </message>
    <message>
        <source>the layer &quot;%1&quot; has cells of another size than the map&apos;s, so its tiles are objects</source>
        <translation>图层“%1”的单元格尺寸与地图不同，因此其图块以对象表示</translation>
    </message>
    <message>
        <source>the cell is %1x%2 pixels, and Tiled may round the odd sides of a diamond down</source>
        <translation>单元格为 %1x%2 像素，Tiled 可能会将菱形的奇数边长向下取整</translation>
    </message>
    <message>
        <source>STI ignores the height of art on hexes and diamonds, so what is taller or shorter than its cell is drawn out of place</source>
        <translation>STI 会忽略六边形和菱形上素材的高度，因此比单元格高或矮的素材会错位</translation>
    </message>
    <message>
        <source>draw the tiles yourself, or cut the art to the cell with a &quot;frame&quot;</source>
        <translation>请自行绘制图块，或用 &quot;frame&quot; 将素材裁剪到单元格大小</translation>
    </message>
    <message>
        <source>STI draws a layer one tileset at a time, so art that sticks out of its cell may be covered by its neighbours</source>
        <translation>STI 按图块集逐个绘制图层，因此超出单元格的素材可能被相邻素材遮住</translation>
    </message>
    <message>
        <source>paint such art on a layer of its own</source>
        <translation>请将这类素材绘制在单独的图层上</translation>
    </message>
    <message>
        <source>Phaser 3 does not play the animations of tiles, and shows their first frames</source>
        <translation>Phaser 3 不播放图块动画，只显示第一帧</translation>
    </message>
    <message>
        <source>Phaser 3 puts objects out of place on an isometric map</source>
        <translation>Phaser 3 在等距地图上会把对象放错位置</translation>
    </message>
    <message>
        <source>use Phaser 4.3 or later</source>
        <translation>请使用 Phaser 4.3 或更高版本</translation>
    </message>
    <message>
        <source>Phaser leaves out large tiles whose cells are just outside the camera&apos;s view</source>
        <translation>Phaser 会略去单元格刚好在摄像机视野之外的大图块</translation>
    </message>
    <message>
        <source>call setCullPadding(%1, %1) on each tile layer</source>
        <translation>请对每个图块图层调用 setCullPadding(%1, %1)</translation>
    </message>
    <message>
        <source>Phaser reads Tiled maps only as JSON</source>
        <translation>Phaser 只能读取 JSON 格式的 Tiled 地图</translation>
    </message>
    <message>
        <source>use the format tmj</source>
        <translation>请使用 tmj 格式</translation>
    </message>
    <message>
        <source>the compression &quot;%1&quot; is not known</source>
        <translation>未知的压缩方式“%1”</translation>
    </message>
    <message numerus="yes">
        <source>its data is damaged, or does not unpack to the limit that its size sets, %n tiles</source>
        <translation>
            <numerusform>其数据已损坏，或解压后不符合其尺寸所定的上限（%n 个图块）</numerusform>
        </translation>
    </message>
    <message>
        <source>a layer&apos;s data holds something other than tile numbers</source>
        <translation>图层数据中含有图块编号以外的内容</translation>
    </message>
    <message>
        <source>it has %1 tiles, but its size is %2x%3</source>
        <translation>它有 %1 个图块，但尺寸为 %2x%3</translation>
    </message>
    <message>
        <source>the layer &quot;%1&quot; cannot be read: %2</source>
        <translation>无法读取图层“%1”：%2</translation>
    </message>
    <message>
        <source>object %1</source>
        <translation>对象 %1</translation>
    </message>
    <message>
        <source>an object whose id another has got a new one</source>
        <translation>ID 重复的对象已获得新 ID</translation>
    </message>
    <message>
        <source>this is not an object template</source>
        <translation>这不是对象模板</translation>
    </message>
    <message>
        <source>capsules became rectangles</source>
        <translation>胶囊形已变为矩形</translation>
    </message>
    <message>
        <source>a property refers to an object that the map does not have</source>
        <translation>某个属性引用了地图中没有的对象</translation>
    </message>
    <message>
        <source>text objects keep their words in the field &quot;text&quot;, but not their font, and are not drawn</source>
        <translation>文本对象的文字保留在字段 &quot;text&quot; 中，但不保留字体，也不会绘制</translation>
    </message>
    <message>
        <source>the opacity of single objects is not kept</source>
        <translation>不保留单个对象的不透明度</translation>
    </message>
    <message>
        <source>objects whose tile no tileset has became rectangles</source>
        <translation>图块不在任何图块集中的对象已变为矩形</translation>
    </message>
    <message>
        <source>the object %1 reaches past the limit of %2 cells</source>
        <translation>对象 %1 超出 %2 个单元格的上限</translation>
    </message>
    <message>
        <source>layer &quot;%1&quot;</source>
        <translation>图层“%1”</translation>
    </message>
    <message>
        <source>blend modes are not kept</source>
        <translation>不保留混合模式</translation>
    </message>
    <message>
        <source>the map has no size</source>
        <translation>地图没有尺寸</translation>
    </message>
    <message>
        <source>the map has more layers than the limit of %1</source>
        <translation>地图的图层数超出上限 %1</translation>
    </message>
    <message>
        <source>the map has no tile size</source>
        <translation>地图没有图块尺寸</translation>
    </message>
    <message>
        <source>the skew of an oblique map is not kept</source>
        <translation>不保留斜向地图的倾斜</translation>
    </message>
    <message>
        <source>the orientation &quot;%1&quot; is not known</source>
        <translation>未知的方向“%1”</translation>
    </message>
    <message>
        <source>tiles outside the map are not kept</source>
        <translation>不保留地图之外的图块</translation>
    </message>
    <message>
        <source>image layers with no image became empty object layers</source>
        <translation>没有图像的图像图层已变为空的对象图层</translation>
    </message>
    <message>
        <source>offsets are rounded to whole pixels</source>
        <translation>偏移会取整到像素</translation>
    </message>
    <message>
        <source>tints are painted into copies of the art</source>
        <translation>着色会绘制到素材的副本中</translation>
    </message>
    <message>
        <source>tiles that overlap are drawn from the top left, not in the map&apos;s render order</source>
        <translation>重叠的图块从左上角开始绘制，而非按地图的渲染顺序</translation>
    </message>
    <message>
        <source>the parallax origin is not kept</source>
        <translation>不保留视差原点</translation>
    </message>
    <message>
        <source>the level starts at the map&apos;s cell (%1, %2)</source>
        <translation>关卡从地图的单元格 (%1, %2) 开始</translation>
    </message>
    <message>
        <source>a tile&apos;s number must be from 1 up to the limit of %1</source>
        <translation>图块编号必须在 1 到上限 %1 之间</translation>
    </message>
    <message>
        <source>there are more kinds of turned hexes than the limit of %1</source>
        <translation>旋转六边形的种类数超出上限 %1</translation>
    </message>
    <message>
        <source>tiles that no tileset has keep their numbers, and draw nothing</source>
        <translation>不在任何图块集中的图块保留其编号，但不绘制任何内容</translation>
    </message>
    <message>
        <source>tile %1</source>
        <translation>图块 %1</translation>
    </message>
    <message>
        <source>hexes that are turned by 60 or 120 degrees became pieces of their own</source>
        <translation>旋转 60 或 120 度的六边形已成为独立切片</translation>
    </message>
    <message>
        <source>this is not one of Tiled&apos;s files</source>
        <translation>这不是 Tiled 的文件</translation>
    </message>
    <message>
        <source>the pattern &quot;%1&quot; must be a regular expression with two captures</source>
        <translation>模式“%1”必须是带两个捕获组的正则表达式</translation>
    </message>
    <message>
        <source>the world has no maps</source>
        <translation>世界中没有地图</translation>
    </message>
    <message>
        <source>maps with another grid or tile size than the first are not placed in the world</source>
        <translation>网格或图块尺寸与第一张不同的地图不会放入世界</translation>
    </message>
    <message>
        <source>maps past the limit of %1 cells are not placed in the world</source>
        <translation>超出 %1 个单元格上限的地图不会放入世界</translation>
    </message>
    <message>
        <source>places in the world are rounded to whole cells</source>
        <translation>世界中的位置会取整到单元格</translation>
    </message>
    <message>
        <source>a map that the world has twice is placed once</source>
        <translation>世界中出现两次的地图只放置一次</translation>
    </message>
    <message>
        <source>this is a tileset or a template, not a map</source>
        <translation>这是图块集或模板，不是地图</translation>
    </message>
    <message>
        <source>import a map that uses it</source>
        <translation>请导入使用它的地图</translation>
    </message>
    <message>
        <source>this is not a tileset</source>
        <translation>这不是图块集</translation>
    </message>
    <message>
        <source>the tileset &quot;%1&quot; has no tile size</source>
        <translation>图块集“%1”没有图块尺寸</translation>
    </message>
    <message>
        <source>the tileset &quot;%1&quot; has more tiles than the limit of %2</source>
        <translation>图块集“%1”的图块数超出上限 %2</translation>
    </message>
    <message>
        <source>tileset &quot;%1&quot;</source>
        <translation>图块集“%1”</translation>
    </message>
    <message>
        <source>terrain sets are not kept, though the tiles laid with them are</source>
        <translation>不保留地形集，但保留用其铺设的图块</translation>
    </message>
    <message>
        <source>the collision shapes of tiles are not kept</source>
        <translation>不保留图块的碰撞形状</translation>
    </message>
    <message>
        <source>the probabilities of tiles are not kept</source>
        <translation>不保留图块的概率</translation>
    </message>
    <message>
        <source>a tileset&apos;s own properties are not kept, though those of its tiles are</source>
        <translation>不保留图块集自身的属性，但保留其图块的属性</translation>
    </message>
    <message>
        <source>XML entities are not read</source>
        <translation>不读取 XML 实体</translation>
    </message>
    <message>
        <source>the XML cannot be read: %1</source>
        <translation>无法读取 XML：%1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is an odd number of pushed lines from &quot;%2&quot;, so their cells do not interlock</source>
        <translation>“%1”与“%2”相隔奇数个错位行列，因此两者的单元格无法咬合</translation>
    </message>
    <message>
        <source>move it by one cell</source>
        <translation>请将其移动一个单元格</translation>
    </message>
    <message>
        <source>the world has no levels, so there is no picture of it</source>
        <translation>世界中没有关卡，因此没有图片</translation>
    </message>
    <message>
        <source>give some a place in &quot;world&quot;</source>
        <translation>请在 &quot;world&quot; 中为关卡指定位置</translation>
    </message>
    <message>
        <source>the image has no layer &quot;%1&quot;</source>
        <translation>图像中没有图层“%1”</translation>
    </message>
    <message>
        <source>only Aseprite and OpenRaster files have parts</source>
        <translation>只有 Aseprite 和 OpenRaster 文件才分多个部分</translation>
    </message>
    <message>
        <source>Qt&apos;s plugin for this image format is not installed</source>
        <translation>未安装此图像格式的 Qt 插件</translation>
    </message>
    <message>
        <source>install Qt Image Formats (qt6-image-formats-plugins)</source>
        <translation>请安装 Qt Image Formats（qt6-image-formats-plugins）</translation>
    </message>
    <message>
        <source>this is not a PNG, GIF, BMP, TGA, TIFF, WebP, JPEG, Aseprite or OpenRaster image</source>
        <translation>这不是 PNG、GIF、BMP、TGA、TIFF、WebP、JPEG、Aseprite 或 OpenRaster 图像</translation>
    </message>
    <message>
        <source>the file is past the limit of %1 MiB</source>
        <translation>文件超出上限 %1 MiB</translation>
    </message>
    <message>
        <source>Aseprite and OpenRaster files are only read</source>
        <translation>Aseprite 和 OpenRaster 文件只能读取</translation>
    </message>
    <message>
        <source>the chunk at byte %1 is not valid</source>
        <translation>第 %1 字节处的数据块无效</translation>
    </message>
    <message>
        <source>the tileset of the layer &quot;%1&quot; is not in it</source>
        <translation>其中没有图层“%1”的图块集</translation>
    </message>
    <message>
        <source>the layer &quot;%1&quot; cannot be unpacked</source>
        <translation>无法解压图层“%1”</translation>
    </message>
    <message>
        <source>the layer &quot;%1&quot; has a blend mode, and is drawn as a normal one</source>
        <translation>图层“%1”带有混合模式，将按普通图层绘制</translation>
    </message>
    <message>
        <source>merge it down in the paint program</source>
        <translation>请在绘图软件中将其向下合并</translation>
    </message>
    <message>
        <source>its layers are: %1</source>
        <translation>其图层有：%1</translation>
    </message>
    <message>
        <source>this layer is not a PNG</source>
        <translation>此图层不是 PNG</translation>
    </message>
    <message>
        <source>turn it into a paint layer</source>
        <translation>请将其转为绘画图层</translation>
    </message>
    <message>
        <source>its list of files cannot be read</source>
        <translation>无法读取其文件列表</translation>
    </message>
    <message>
        <source>line %1 of stack.xml: %2</source>
        <translation>stack.xml 第 %1 行：%2</translation>
    </message>
    <message>
        <source>it lacks %1</source>
        <translation>缺少 %1</translation>
    </message>
    <message>
        <source>%1 unpacks to more than the limit of %2 MiB</source>
        <translation>%1 解压后超出上限 %2 MiB</translation>
    </message>
    <message>
        <source>%1 cannot be unpacked</source>
        <translation>无法解压 %1</translation>
    </message>
    <message>
        <source>a point, such as 4, 2</source>
        <translation>一个点，例如 4, 2</translation>
    </message>
    <message>
        <source>points, such as 4, 2; 9, 2</source>
        <translation>多个点，例如 4, 2; 9, 2</translation>
    </message>
    <message>
        <source>an id, such as #12, or cave#12 for one in the level cave</source>
        <translation>一个 ID，例如 #12；关卡 cave 中的则写作 cave#12</translation>
    </message>
    <message>
        <source>each line must be %1</source>
        <translation>每行必须是%1</translation>
    </message>
    <message>
        <source>it must be %1</source>
        <translation>必须是%1</translation>
    </message>
    <message>
        <source>&quot;animation&quot; must be [[piece, milliseconds], ...]</source>
        <translation>&quot;animation&quot; 必须是 [[切片, 毫秒], ...]</translation>
    </message>
    <message>
        <source>&quot;pieces&quot; must hold pieces by their numbers, in braces</source>
        <translation>&quot;pieces&quot; 必须在花括号中按编号列出切片</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the number of a further piece</source>
        <translation>“%1”不是其他切片的编号</translation>
    </message>
    <message>
        <source>piece %1: %2</source>
        <translation>切片 %1：%2</translation>
    </message>
    <message>
        <source>&quot;index&quot; must be a piece&apos;s number, or a variable such as &quot;$n&quot; or &quot;$r&quot;</source>
        <translation>&quot;index&quot; 必须是切片编号，或 &quot;$n&quot;、&quot;$r&quot; 之类的变量</translation>
    </message>
    <message>
        <source>&quot;order&quot; must be a list of piece numbers</source>
        <translation>&quot;order&quot; 必须是切片编号的列表</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be one of: %2, and not &quot;%3&quot;</source>
        <translation>&quot;%1&quot; 必须是以下之一：%2，而不是“%3”</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is new in version 2 of legends</source>
        <translation>&quot;%1&quot; 是图例版本 2 新增的</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a number</source>
        <translation>&quot;%1&quot; 必须是数字</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must hold named values, in braces</source>
        <translation>&quot;%1&quot; 必须是花括号中的具名值</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a colour, as rrggbb</source>
        <translation>&quot;%1&quot; 必须是 rrggbb 格式的颜色</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be [width, height] in whole pixels, up to the limit of %2</source>
        <translation>&quot;%1&quot; 必须是以整像素表示的 [宽, 高]，上限为 %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be [x, y] in whole pixels, up to the limit of %2</source>
        <translation>&quot;%1&quot; 必须是以整像素表示的 [x, y]，上限为 %2</translation>
    </message>
    <message>
        <source>set &quot;version&quot;: 2 in the legend to turn that on</source>
        <translation>在图例中设置 &quot;version&quot;: 2 即可启用</translation>
    </message>
    <message>
        <source>&quot;play&quot; needs a &quot;movement&quot;, one of: %1</source>
        <translation>&quot;play&quot; 需要 &quot;movement&quot;，取以下之一：%1</translation>
    </message>
    <message>
        <source>&quot;values&quot; must be a list of words</source>
        <translation>&quot;values&quot; 必须是词语列表</translation>
    </message>
    <message>
        <source>&quot;to&quot; must be the name of a type, or a list of them</source>
        <translation>&quot;to&quot; 必须是类型名或类型名列表</translation>
    </message>
    <message>
        <source>field &quot;%1&quot;: %2</source>
        <translation>字段“%1”：%2</translation>
    </message>
    <message>
        <source>&quot;size&quot; must be [width, height] in cells, up to the limit of %1</source>
        <translation>&quot;size&quot; 必须是以单元格计的 [宽, 高]，上限为 %1</translation>
    </message>
    <message>
        <source>type &quot;%1&quot;: %2</source>
        <translation>类型“%1”：%2</translation>
    </message>
    <message>
        <source>a key like &quot;%1&quot; is new in version 2 of legends</source>
        <translation>“%1”这样的键是图例版本 2 新增的</translation>
    </message>
    <message>
        <source>only a version 2 legend reads these, so they are left alone: %1</source>
        <translation>只有版本 2 的图例才会读取这些内容，因此未作处理：%1</translation>
    </message>
    <message>
        <source>this is a binary RIFF palette</source>
        <translation>这是二进制 RIFF 调色板</translation>
    </message>
    <message>
        <source>save it as a JASC, GIMP or hex palette</source>
        <translation>请保存为 JASC、GIMP 或十六进制调色板</translation>
    </message>
    <message>
        <source>a legend cannot be written in this form</source>
        <translation>图例无法以这种形式写入</translation>
    </message>
    <message>
        <source>end the name in .json, .php or .gpl</source>
        <translation>名称请以 .json、.php 或 .gpl 结尾</translation>
    </message>
    <message>
        <source>this palette has no colours</source>
        <translation>此调色板没有颜色</translation>
    </message>
    <message numerus="yes">
        <source>%n colour(s) repeat an earlier one, whose value counts</source>
        <translation>
            <numerusform>%n 种颜色与之前的重复，以之前的值为准</numerusform>
        </translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a colour</source>
        <translation>“%1”不是颜色</translation>
    </message>
    <message>
        <source>write red, green and blue as numbers from 0 to 255</source>
        <translation>请将红、绿、蓝写成 0 到 255 的数字</translation>
    </message>
    <message>
        <source>this is not a palette: it does not start with &quot;%1&quot;</source>
        <translation>这不是调色板：未以 &quot;%1&quot; 开头</translation>
    </message>
    <message>
        <source>the third line of a JASC palette is its number of colours</source>
        <translation>JASC 调色板的第三行是其颜色数</translation>
    </message>
    <message numerus="yes">
        <source>the palette announces %n colour(s) but has %1</source>
        <translation>
            <numerusform>调色板声明有 %n 种颜色，实际为 %1 种</numerusform>
        </translation>
    </message>
    <message>
        <source>write one rrggbb on each line</source>
        <translation>请每行写一个 rrggbb</translation>
    </message>
    <message>
        <source>write it as #rrggbb, so that a spreadsheet keeps its zeros</source>
        <translation>请写成 #rrggbb，以便电子表格保留其中的零</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number from 0 to 255</source>
        <translation>“%1”不是 0 到 255 之间的数字</translation>
    </message>
    <message>
        <source>a quote is never closed</source>
        <translation>引号未闭合</translation>
    </message>
    <message>
        <source>the colour %1 is on line %2 already, so this row is skipped</source>
        <translation>颜色 %1 已出现在第 %2 行，因此跳过此行</translation>
    </message>
    <message numerus="yes">
        <source>so are %n more</source>
        <translation>
            <numerusform>另有 %n 行也是如此</numerusform>
        </translation>
    </message>
    <message>
        <source>this table has no header that names a colour</source>
        <translation>此表格没有表示颜色的表头</translation>
    </message>
    <message>
        <source>name the columns red, green and blue, or one of them color</source>
        <translation>请将各列命名为 red、green 和 blue，或将其中一列命名为 color</translation>
    </message>
    <message>
        <source>%1 from %2 to %3</source>
        <translation>%2 到 %3 之间的%1</translation>
    </message>
    <message>
        <source>%1 of at least %2</source>
        <translation>不小于 %2 的%1</translation>
    </message>
    <message>
        <source>%1 of at most %2</source>
        <translation>不大于 %2 的%1</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true 或 false</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>整数</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation>带引号的文本</translation>
    </message>
    <message>
        <source>one of: %1</source>
        <translation>以下之一：%1</translation>
    </message>
    <message>
        <source>a colour as rrggbb or rrggbbaa</source>
        <translation>格式为 rrggbb 或 rrggbbaa 的颜色</translation>
    </message>
    <message>
        <source>a point as [x, y]</source>
        <translation>格式为 [x, y] 的点</translation>
    </message>
    <message>
        <source>points as [[x, y], ...]</source>
        <translation>格式为 [[x, y], ...] 的多个点</translation>
    </message>
    <message>
        <source>a reference as {&quot;ref&quot;: ID}</source>
        <translation>格式为 {&quot;ref&quot;: ID} 的引用</translation>
    </message>
    <message>
        <source>a reference to an object of the type %1</source>
        <translation>对 %1 类型对象的引用</translation>
    </message>
    <message>
        <source>a list, each item %1</source>
        <translation>列表，每项为%1</translation>
    </message>
    <message>
        <source>the pasted image has too many colours for this level&apos;s palette</source>
        <translation>粘贴的图像颜色过多，此关卡的调色板无法容纳</translation>
    </message>
    <message>
        <source>a level can have at most %1 layers</source>
        <translation>一个关卡最多可有 %1 个图层</translation>
    </message>
    <message>
        <source>%1 copy</source>
        <translation>%1 副本</translation>
    </message>
    <message>
        <source>the layer has too many colours for the palette of the one behind it</source>
        <translation>该图层颜色过多，其后图层的调色板无法容纳</translation>
    </message>
    <message>
        <source>the layer &quot;%1&quot; is read-only</source>
        <translation>图层“%1”是只读的</translation>
    </message>
    <message>
        <source>resize its file in the paint program</source>
        <translation>请在绘图软件中调整其文件的大小</translation>
    </message>
    <message>
        <source>&quot;opacity&quot; must be a number from 0 to 1</source>
        <translation>&quot;opacity&quot; 必须是 0 到 1 之间的数字</translation>
    </message>
    <message>
        <source>&quot;parallax&quot; must be two numbers, as [x, y]</source>
        <translation>&quot;parallax&quot; 必须是两个数字，格式为 [x, y]</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must name a file, in quotes</source>
        <translation>&quot;%1&quot; 必须是带引号的文件名</translation>
    </message>
    <message>
        <source>&quot;groups&quot; must be a list of names</source>
        <translation>&quot;groups&quot; 必须是名称列表</translation>
    </message>
    <message>
        <source>a layer needs exactly one of &quot;image&quot;, &quot;objects&quot;, &quot;picture&quot; and &quot;rules&quot;</source>
        <translation>图层必须有且仅有 &quot;image&quot;、&quot;objects&quot;、&quot;picture&quot; 和 &quot;rules&quot; 之一</translation>
    </message>
    <message>
        <source>a layer needs a &quot;name&quot;</source>
        <translation>图层需要 &quot;name&quot;</translation>
    </message>
    <message>
        <source>the layer &quot;%1&quot; has no &quot;image&quot;, so it cannot be the main one</source>
        <translation>图层“%1”没有 &quot;image&quot;，因此不能作为主图层</translation>
    </message>
    <message>
        <source>the file has no visible layer</source>
        <translation>文件没有可见图层</translation>
    </message>
    <message>
        <source>show one in the paint program</source>
        <translation>请在绘图软件中显示一个图层</translation>
    </message>
    <message>
        <source>the file has more layers than the limit of %1</source>
        <translation>文件的图层数超出上限 %1</translation>
    </message>
    <message>
        <source>there are more objects than the limit of %1</source>
        <translation>对象数超出上限 %1</translation>
    </message>
    <message>
        <source>the id %1 is used twice, first on line %2</source>
        <translation>ID %1 使用了两次，首次在第 %2 行</translation>
    </message>
    <message>
        <source>give one of the objects another id</source>
        <translation>请为其中一个对象指定其他 ID</translation>
    </message>
    <message>
        <source>this level file has version %1, and this Tilewright reads up to version %2</source>
        <translation>此关卡文件的版本为 %1，而此 Tilewright 最高只能读取版本 %2</translation>
    </message>
    <message>
        <source>this is not a level file: it has no list of &quot;layers&quot;</source>
        <translation>这不是关卡文件：缺少 &quot;layers&quot; 列表</translation>
    </message>
    <message>
        <source>two layers have the name &quot;%1&quot;</source>
        <translation>有两个图层名为“%1”</translation>
    </message>
    <message>
        <source>two layers are marked as the main one</source>
        <translation>有两个图层被标为主图层</translation>
    </message>
    <message>
        <source>an object must hold named values, in braces</source>
        <translation>对象必须是花括号中的具名值</translation>
    </message>
    <message>
        <source>there are %1 layers, past the limit of %2</source>
        <translation>共有 %1 个图层，超出上限 %2</translation>
    </message>
    <message>
        <source>a level needs a layer with an &quot;image&quot;</source>
        <translation>关卡需要一个带 &quot;image&quot; 的图层</translation>
    </message>
    <message>
        <source>the &quot;source&quot; of the layer &quot;%1&quot; must name a cell layer: %2</source>
        <translation>图层“%1”的 &quot;source&quot; 必须是单元格图层：%2</translation>
    </message>
    <message>
        <source>the layer &quot;%1&quot; is %2 cells, but the main layer &quot;%3&quot; is %4</source>
        <translation>图层“%1”为 %2 格，而主图层“%3”为 %4</translation>
    </message>
    <message>
        <source>resize its image, or give it a legend with another &quot;cell&quot;</source>
        <translation>请调整其图像大小，或为其指定 &quot;cell&quot; 不同的图例</translation>
    </message>
    <message>
        <source>two layers with different cells would be saved in this image</source>
        <translation>两个单元格内容不同的图层将保存到此图像中</translation>
    </message>
    <message>
        <source>different samples of this 16-bit image share a high byte, and count as one</source>
        <translation>此 16 位图像中有不同采样值的高字节相同，会被视为同一个值</translation>
    </message>
    <message>
        <source>the indices of a legend with &quot;version&quot;: 2 see all 16 bits</source>
        <translation>带 &quot;version&quot;: 2 的图例，其索引可识别全部 16 位</translation>
    </message>
    <message>
        <source>the layer &quot;%1&quot; names %2, which does not exist</source>
        <translation>图层“%1”引用的 %2 不存在</translation>
    </message>
    <message>
        <source>counted from the bottom, the even rows are the shifted ones in JSON and CSV</source>
        <translation>从底部数起，JSON 和 CSV 中错位的是偶数行</translation>
    </message>
    <message>
        <source>counted from the bottom, the odd rows are the shifted ones in JSON and CSV</source>
        <translation>从底部数起，JSON 和 CSV 中错位的是奇数行</translation>
    </message>
    <message>
        <source>an odd number of rows would keep the stagger</source>
        <translation>行数为奇数即可保持错位方式</translation>
    </message>
    <message>
        <source>the level&apos;s properties</source>
        <translation>关卡的属性</translation>
    </message>
    <message numerus="yes">
        <source>%n more object(s) of the type %1 with a wrong &quot;%2&quot;</source>
        <translation>
            <numerusform>另有 %n 个 %1 类型的对象的“%2”有误</numerusform>
        </translation>
    </message>
    <message>
        <source>&quot;layer&quot; is replaced by its layer&apos;s name in JSON</source>
        <translation>在 JSON 中 &quot;layer&quot; 会被替换为所在图层的名称</translation>
    </message>
    <message>
        <source>rename the field</source>
        <translation>请重命名该字段</translation>
    </message>
    <message>
        <source>%1 painted at (%2, %3)</source>
        <translation>绘制在 (%2, %3) 的 %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is required but missing</source>
        <translation>缺少必填的“%1”</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is %2</source>
        <translation>“%1”为 %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; refers to object %2, which does not exist</source>
        <translation>“%1”引用的对象 %2 不存在</translation>
    </message>
    <message>
        <source>&quot;%1&quot; refers to object %2, of the type %3</source>
        <translation>“%1”引用了对象 %2，其类型为 %3</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a number from %2 up to the limit of %3</source>
        <translation>&quot;%1&quot; 必须是 %2 到上限 %3 之间的数字</translation>
    </message>
    <message>
        <source>it needs an &quot;x&quot; and a &quot;y&quot;</source>
        <translation>需要 &quot;x&quot; 和 &quot;y&quot;</translation>
    </message>
    <message>
        <source>a polygon or a line needs &quot;points&quot;, as [[x, y], ...]</source>
        <translation>多边形或线条需要 &quot;points&quot;，格式为 [[x, y], ...]</translation>
    </message>
    <message>
        <source>an object needs an &quot;id&quot;, a whole number up to the limit of %1</source>
        <translation>对象需要 &quot;id&quot;，即不超过上限 %1 的整数</translation>
    </message>
    <message>
        <source>object %1: %2</source>
        <translation>对象 %1：%2</translation>
    </message>
    <message>
        <source>an image holds one layer, so &quot;layers&quot; and &quot;properties&quot; are left out</source>
        <translation>图像只容纳一个图层，因此略去 &quot;layers&quot; 和 &quot;properties&quot;</translation>
    </message>
    <message>
        <source>an object&apos;s &quot;width&quot; and &quot;height&quot; must be whole numbers from 1 to the limit of %1</source>
        <translation>对象的 &quot;width&quot; 和 &quot;height&quot; 必须是 1 到上限 %1 之间的整数</translation>
    </message>
    <message>
        <source>%1 different locks are past the limit of %2</source>
        <translation>%1 种不同的锁超出上限 %2</translation>
    </message>
    <message>
        <source>let some doors share a &quot;lock&quot;</source>
        <translation>请让一些门共用同一个 &quot;lock&quot;</translation>
    </message>
    <message>
        <source>give an entry or a type &quot;role&quot;: &quot;%1&quot;, and put it in the level</source>
        <translation>请为某个条目或类型设置 &quot;role&quot;: &quot;%1&quot;，并将其放入关卡</translation>
    </message>
    <message>
        <source>the level has no start</source>
        <translation>关卡没有起点</translation>
    </message>
    <message>
        <source>the level has no goal</source>
        <translation>关卡没有终点</translation>
    </message>
    <message>
        <source>the legend does not say how the player moves</source>
        <translation>图例未说明玩家如何移动</translation>
    </message>
    <message>
        <source>add &quot;version&quot;: 2 and &quot;play&quot;: {&quot;movement&quot;: &quot;platformer&quot;} or &quot;top-down&quot;, and give entries a &quot;role&quot;</source>
        <translation>请添加 &quot;version&quot;: 2 和 &quot;play&quot;: {&quot;movement&quot;: &quot;platformer&quot;}（或 &quot;top-down&quot;），并为条目设置 &quot;role&quot;</translation>
    </message>
    <message>
        <source>the movement &quot;platformer&quot; needs a square grid</source>
        <translation>移动方式 &quot;platformer&quot; 需要方形网格</translation>
    </message>
    <message>
        <source>use &quot;top-down&quot;</source>
        <translation>请使用 &quot;top-down&quot;</translation>
    </message>
    <message>
        <source>%1 cells are past the limit of %2 for playing</source>
        <translation>%1 个单元格超出试玩的上限 %2</translation>
    </message>
    <message>
        <source>use fewer locks, or split the level</source>
        <translation>请减少锁的数量，或拆分关卡</translation>
    </message>
    <message>
        <source>the search gave up at its memory limit of %1 MiB, so there is no verdict</source>
        <translation>搜索达到内存上限 %1 MiB 后停止，因此没有结论</translation>
    </message>
    <message>
        <source>the search gave up at its limit of %1 steps, so there is no verdict</source>
        <translation>搜索达到 %1 步的上限后停止，因此没有结论</translation>
    </message>
    <message>
        <source>no way was found to the key at %1</source>
        <translation>未找到通往 %1 处钥匙的路</translation>
    </message>
    <message>
        <source>no way was found to the goal at %1</source>
        <translation>未找到通往 %1 处终点的路</translation>
    </message>
    <message>
        <source>no way was found to the pickup at %1</source>
        <translation>未找到通往 %1 处拾取物的路</translation>
    </message>
    <message>
        <source>no way was found from the start to the goal at %1; the player gets nearest at %2</source>
        <translation>未找到从起点到 %1 处终点的路；玩家最近可到达 %2</translation>
    </message>
    <message numerus="yes">
        <source>no way was found to %n more thing(s)</source>
        <translation>
            <numerusform>另有 %n 样东西未找到通路</numerusform>
        </translation>
    </message>
    <message>
        <source>a trap at %1: the player can get there, and no way was found from there to a goal</source>
        <translation>%1 处有死路：玩家可以到达，但未找到从那里通往终点的路</translation>
    </message>
    <message>
        <source>add a way out, or a hazard that ends the try</source>
        <translation>请添加出路，或添加可结束本次尝试的危险物</translation>
    </message>
    <message numerus="yes">
        <source>%n more trap(s)</source>
        <translation>
            <numerusform>另有 %n 处死路</numerusform>
        </translation>
    </message>
    <message>
        <source>this output is out of date</source>
        <translation>此输出已过期</translation>
    </message>
    <message>
        <source>this output is missing</source>
        <translation>此输出缺失</translation>
    </message>
    <message>
        <source>run tilewright-cli build</source>
        <translation>请运行 tilewright-cli build</translation>
    </message>
    <message>
        <source>an image with layers or frames cannot be merged</source>
        <translation>无法合并带图层或多帧的图像</translation>
    </message>
    <message>
        <source>the sizes differ: the base is %1, ours %2 and theirs %3</source>
        <translation>尺寸不同：原始为 %1，我方为 %2，对方为 %3</translation>
    </message>
    <message>
        <source>merge this level by hand</source>
        <translation>请手动合并此关卡</translation>
    </message>
    <message numerus="yes">
        <source>both sides changed %n cell(s) differently, and ours stay: %1</source>
        <translation>
            <numerusform>双方对 %n 个单元格作了不同的更改，保留我方的：%1</numerusform>
        </translation>
    </message>
    <message>
        <source>look at them in the editor</source>
        <translation>请在编辑器中查看</translation>
    </message>
    <message>
        <source>this kind of legend is never written to</source>
        <translation>此类图例不会被写入</translation>
    </message>
    <message>
        <source>convert it with &quot;tilewright-cli legend -c FILE -t legend.json&quot;</source>
        <translation>请用 &quot;tilewright-cli legend -c FILE -t legend.json&quot; 转换</translation>
    </message>
    <message>
        <source>the key &quot;%1&quot; is not one colour, so it cannot be recoloured</source>
        <translation>键“%1”不是单一颜色，因此无法更改颜色</translation>
    </message>
    <message>
        <source>&quot;%1&quot; would lose what the channels of &quot;%2&quot; hold</source>
        <translation>“%1”会丢失“%2”各通道中的内容</translation>
    </message>
    <message>
        <source>give as many digits, with ?? in the same places</source>
        <translation>请给出相同的位数，并在相同位置使用 ??</translation>
    </message>
    <message>
        <source>%1 is already the colour of &quot;%2&quot;</source>
        <translation>%1 已是“%2”的颜色</translation>
    </message>
    <message>
        <source>choose another colour</source>
        <translation>请选择其他颜色</translation>
    </message>
    <message>
        <source>this image has the colour %1 already, at (%2, %3)</source>
        <translation>此图像的 (%2, %3) 处已有颜色 %1</translation>
    </message>
    <message>
        <source>the cells of the colour %1 would come to mean something else</source>
        <translation>颜色为 %1 的单元格含义将会改变</translation>
    </message>
    <message>
        <source>no legend has one entry with the key or name &quot;%1&quot;</source>
        <translation>没有图例恰有一个键或名称为“%1”的条目</translation>
    </message>
    <message>
        <source>this image is also read with a legend that does not have the entry</source>
        <translation>此图像还会用不含该条目的图例读取</translation>
    </message>
    <message>
        <source>give each level an image of its own</source>
        <translation>请让每个关卡使用各自的图像</translation>
    </message>
    <message>
        <source>this board&apos;s markers keep the old colour</source>
        <translation>此棋盘的标记仍为旧颜色</translation>
    </message>
    <message>
        <source>give its squares the new one in the editor</source>
        <translation>请在编辑器中为其棋格设置新颜色</translation>
    </message>
    <message>
        <source>a name cannot be empty, start or end with a dot, or hold any of %1</source>
        <translation>名称不能为空，不能以点开头或结尾，也不能包含 %1 中的任何字符</translation>
    </message>
    <message>
        <source>the project has a &quot;%1&quot; already</source>
        <translation>项目中已有“%1”</translation>
    </message>
    <message>
        <source>the file exists already</source>
        <translation>文件已存在</translation>
    </message>
    <message>
        <source>choose another name</source>
        <translation>请选择其他名称</translation>
    </message>
    <message>
        <source>the file has changed in the meantime</source>
        <translation>文件在此期间已更改</translation>
    </message>
    <message>
        <source>the file cannot be removed: %1</source>
        <translation>无法移除文件：%1</translation>
    </message>
    <message>
        <source>its legend has no entry &quot;%1&quot;</source>
        <translation>其图例中没有条目“%1”</translation>
    </message>
    <message>
        <source>its image has a format that cannot be written exactly</source>
        <translation>其图像的格式无法精确写入</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a palette index, and its image has no palette</source>
        <translation>“%1”是调色板索引，但其图像没有调色板</translation>
    </message>
    <message>
        <source>&quot;%1&quot; takes %2</source>
        <translation>“%1”应为%2</translation>
    </message>
    <message>
        <source>this folder is a project already</source>
        <translation>此文件夹已是项目</translation>
    </message>
    <message>
        <source>edit the file, or delete it first</source>
        <translation>请编辑该文件，或先将其删除</translation>
    </message>
    <message>
        <source>refers to the level &quot;%1&quot;, which is not in the project</source>
        <translation>引用的关卡“%1”不在项目中</translation>
    </message>
    <message>
        <source>refers to object %1 of the level &quot;%2&quot;, which does not exist</source>
        <translation>引用的关卡“%2”中的对象 %1 不存在</translation>
    </message>
    <message>
        <source>refers to object %1 of the level &quot;%2&quot;, of the type %3</source>
        <translation>引用了关卡“%2”中的对象 %1，其类型为 %3</translation>
    </message>
    <message>
        <source>choose one of the type %1</source>
        <translation>请选择 %1 类型的对象</translation>
    </message>
    <message>
        <source>this belongs to a board, so it is not taken for a level</source>
        <translation>此文件属于某个棋盘，因此不视为关卡</translation>
    </message>
    <message>
        <source>Tilewright exported this picture, so it is not taken for a level</source>
        <translation>此图片由 Tilewright 导出，因此不视为关卡</translation>
    </message>
    <message>
        <source>in %1 files: also %2</source>
        <translation>共 %1 个文件：还有 %2</translation>
    </message>
    <message>
        <source>in %1 places: also %2</source>
        <translation>共 %1 处：还有 %2</translation>
    </message>
    <message>
        <source>this is one of the inputs, and a side file of %1 would replace it</source>
        <translation>这是输入文件之一，而 %1 的附属文件会将其替换</translation>
    </message>
    <message>
        <source>two targets would write this file</source>
        <translation>有两个目标会写入此文件</translation>
    </message>
    <message>
        <source>this file would be written for both %1 and %2</source>
        <translation>%1 和 %2 都会写入此文件</translation>
    </message>
    <message>
        <source>&quot;only&quot; has &quot;%1&quot;, which no name fits</source>
        <translation>&quot;only&quot; 中的“%1”没有匹配的名称</translation>
    </message>
    <message>
        <source>this target makes %1 files, so &quot;to&quot; must be a folder</source>
        <translation>此目标会生成 %1 个文件，因此 &quot;to&quot; 必须是文件夹</translation>
    </message>
    <message>
        <source>end it with a slash, or choose one name with &quot;only&quot;</source>
        <translation>请以斜杠结尾，或用 &quot;only&quot; 选定一个名称</translation>
    </message>
    <message>
        <source>the project lists &quot;%1&quot;, which does not exist</source>
        <translation>项目列出的“%1”不存在</translation>
    </message>
    <message>
        <source>this and %1 both have the name &quot;%2&quot;</source>
        <translation>此文件与 %1 都名为“%2”</translation>
    </message>
    <message>
        <source>a target of %1 has no key &quot;%2&quot;</source>
        <translation>%1 的目标没有键 &quot;%2&quot;</translation>
    </message>
    <message>
        <source>a target needs &quot;to&quot;: a file, or a folder that ends in a slash</source>
        <translation>目标需要 &quot;to&quot;：一个文件，或以斜杠结尾的文件夹</translation>
    </message>
    <message>
        <source>this target makes one file, so &quot;to&quot; cannot be a folder</source>
        <translation>此目标只生成一个文件，因此 &quot;to&quot; 不能是文件夹</translation>
    </message>
    <message>
        <source>an atlas goes to a PNG file, such as sheet.png</source>
        <translation>图集应写入 PNG 文件，例如 sheet.png</translation>
    </message>
    <message>
        <source>a project file is a JSON object</source>
        <translation>项目文件应为 JSON 对象</translation>
    </message>
    <message>
        <source>&quot;version&quot; is a whole number from 1</source>
        <translation>&quot;version&quot; 应为从 1 起的整数</translation>
    </message>
    <message>
        <source>the project has version %1, and this Tilewright reads up to version %2</source>
        <translation>项目的版本为 %1，而此 Tilewright 最高只能读取版本 %2</translation>
    </message>
    <message>
        <source>a project has no key &quot;%1&quot;</source>
        <translation>项目没有键 &quot;%1&quot;</translation>
    </message>
    <message>
        <source>&quot;%1&quot; takes a text in quotes</source>
        <translation>&quot;%1&quot; 应为带引号的文本</translation>
    </message>
    <message>
        <source>&quot;%1&quot; takes a list of texts in quotes</source>
        <translation>&quot;%1&quot; 应为带引号文本的列表</translation>
    </message>
    <message>
        <source>&quot;world&quot; gives each level&apos;s place, as in {&quot;cave&quot;: [0, 0]}</source>
        <translation>&quot;world&quot; 给出各关卡的位置，例如 {&quot;cave&quot;: [0, 0]}</translation>
    </message>
    <message>
        <source>the place of &quot;%1&quot; is [x, y], in whole cells up to the limit of %2</source>
        <translation>“%1”的位置应为 [x, y]，以整格计，上限为 %2</translation>
    </message>
    <message>
        <source>&quot;targets&quot; is a list</source>
        <translation>&quot;targets&quot; 应为列表</translation>
    </message>
    <message>
        <source>a target is an object with &quot;of&quot;, &quot;format&quot; and &quot;to&quot;</source>
        <translation>目标应为带有 &quot;of&quot;、&quot;format&quot; 和 &quot;to&quot; 的对象</translation>
    </message>
    <message>
        <source>a target is &quot;of&quot; levels, boards, tiles or world, not &quot;%1&quot;</source>
        <translation>目标的 &quot;of&quot; 应为 levels、boards、tiles 或 world，而不是“%1”</translation>
    </message>
    <message>
        <source>the levels of a world share a grid and a cell size</source>
        <translation>同一世界的关卡使用相同的网格和单元格尺寸</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has another grid than &quot;%2&quot;</source>
        <translation>“%1”的网格与“%2”不同</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has cells of %2, but &quot;%3&quot; has cells of %4</source>
        <translation>“%1”的单元格为 %2，而“%3”的为 %4</translation>
    </message>
    <message>
        <source>&quot;%1&quot; and &quot;%2&quot; overlap in the world, from (%3, %4)</source>
        <translation>“%1”与“%2”在世界中从 (%3, %4) 起重叠</translation>
    </message>
    <message>
        <source>the world places &quot;%1&quot;, which is not a level of the project</source>
        <translation>世界中放置的“%1”不是项目中的关卡</translation>
    </message>
    <message>
        <source>the layer of tiles holds no pieces of a sheet</source>
        <translation>图块图层中没有精灵表的切片</translation>
    </message>
    <message>
        <source>paint it with an entry that has a &quot;sheet&quot;</source>
        <translation>请用带有 &quot;sheet&quot; 的条目绘制</translation>
    </message>
    <message numerus="yes">
        <source>rules take their pieces from one sheet, so %n cell(s) with other art than %1 were left out</source>
        <translation>
            <numerusform>规则的切片只能来自一张精灵表，因此略去了 %n 个素材不是 %1 的单元格</numerusform>
        </translation>
    </message>
    <message>
        <source>only the %1x%2 cells around the tiles are taken as the example</source>
        <translation>仅将图块周围的 %1x%2 个单元格用作示例</translation>
    </message>
    <message>
        <source>the example is past the limit of 20,000 different neighbourhoods</source>
        <translation>示例超出 20,000 种不同邻域的上限</translation>
    </message>
    <message>
        <source>the source should be the layer of plain values</source>
        <translation>来源应为纯数值图层</translation>
    </message>
    <message>
        <source>top</source>
        <translation>上</translation>
    </message>
    <message>
        <source>bottom</source>
        <translation>下</translation>
    </message>
    <message>
        <source>left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>inner corner</source>
        <translation>内角</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>middle</source>
        <translation>中间</translation>
    </message>
    <message>
        <source>there is no cell layer named &quot;%1&quot;</source>
        <translation>没有名为“%1”的单元格图层</translation>
    </message>
    <message>
        <source>its cell layers are: %1</source>
        <translation>其单元格图层有：%1</translation>
    </message>
    <message>
        <source>the values and the tiles must be on two different layers</source>
        <translation>数值和图块必须位于两个不同的图层</translation>
    </message>
    <message>
        <source>the layers &quot;%1&quot; and &quot;%2&quot; do not have the same cells</source>
        <translation>图层“%1”和“%2”的单元格不一致</translation>
    </message>
    <message numerus="yes">
        <source>%n rule(s) reproduce %1 of the example&apos;s %2 cells</source>
        <translation>
            <numerusform>%n 条规则可重现示例 %2 个单元格中的 %1 个</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, %2 of them as one of several choices</source>
        <translation>%1，其中 %2 个是多个备选之一</translation>
    </message>
    <message>
        <source>Tiles moved by %1, %2</source>
        <translation>偏移 %1, %2 的图块</translation>
    </message>
    <message>
        <source>these tiles overlap so much that they would pass the limit on layers</source>
        <translation>这些图块重叠过多，会超出图层数上限</translation>
    </message>
    <message>
        <source>a rule file must be a JSON object</source>
        <translation>规则文件必须是 JSON 对象</translation>
    </message>
    <message>
        <source>this is not a rule file: it has no &quot;rules&quot; list</source>
        <translation>这不是规则文件：缺少 &quot;rules&quot; 列表</translation>
    </message>
    <message>
        <source>the rules have no sheet to take pieces from</source>
        <translation>规则没有可供取用切片的精灵表</translation>
    </message>
    <message>
        <source>add &quot;art&quot;: &quot;tiles.png&quot;, &quot;sheet&quot;: {&quot;size&quot;: [16, 16]}</source>
        <translation>请添加 &quot;art&quot;: &quot;tiles.png&quot;, &quot;sheet&quot;: {&quot;size&quot;: [16, 16]}</translation>
    </message>
    <message>
        <source>this rule file has version %1, and this Tilewright reads up to version %2</source>
        <translation>此规则文件的版本为 %1，而此 Tilewright 最高只能读取版本 %2</translation>
    </message>
    <message>
        <source>&quot;sets&quot; must name lists of values, as in {&quot;solid&quot;: [1, 2]}</source>
        <translation>&quot;sets&quot; 必须是具名的值列表，例如 {&quot;solid&quot;: [1, 2]}</translation>
    </message>
    <message>
        <source>&quot;optional&quot; must list the names of groups</source>
        <translation>&quot;optional&quot; 必须列出分组的名称</translation>
    </message>
    <message>
        <source>&quot;rules&quot; must be a list</source>
        <translation>&quot;rules&quot; 必须是列表</translation>
    </message>
    <message>
        <source>a rule must be a JSON object</source>
        <translation>规则必须是 JSON 对象</translation>
    </message>
    <message>
        <source>a rule needs both &quot;when&quot; and &quot;put&quot;</source>
        <translation>规则需要同时有 &quot;when&quot; 和 &quot;put&quot;</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a number from 0 to %2</source>
        <translation>&quot;%1&quot; 必须是 0 到 %2 之间的数字</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be [x, y], two whole numbers from %2 to %3</source>
        <translation>&quot;%1&quot; 必须是 [x, y]，即 %2 到 %3 之间的两个整数</translation>
    </message>
    <message>
        <source>&quot;when&quot; must be an odd square of up to 9x9, such as 3 rows of 3 tokens</source>
        <translation>&quot;when&quot; 必须是边长为奇数、最大 9x9 的方阵，例如 3 行、每行 3 个记号</translation>
    </message>
    <message numerus="yes">
        <source>%1, but it has %n row(s)</source>
        <translation>
            <numerusform>%1，但它有 %n 行</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, and the row &quot;%2&quot; does not fit</source>
        <translation>%1，而行“%2”不符合</translation>
    </message>
    <message>
        <source>in &quot;when&quot;, a &quot;!&quot; must be followed by a value, a set or &quot;*&quot;</source>
        <translation>在 &quot;when&quot; 中，&quot;!&quot; 后必须跟值、集合或 &quot;*&quot;</translation>
    </message>
    <message>
        <source>&quot;put&quot; must list pieces by their numbers from 0, or stamps such as [4, 5]</source>
        <translation>&quot;put&quot; 必须列出从 0 起的切片编号，或 [4, 5] 这样的图章</translation>
    </message>
    <message>
        <source>&quot;jitter&quot; must be [[least x, most x], [least y, most y]], in whole pixels</source>
        <translation>&quot;jitter&quot; 必须是 [[最小 x, 最大 x], [最小 y, 最大 y]]，以整像素计</translation>
    </message>
    <message>
        <source>&quot;pivot&quot; must be [x, y], two numbers from 0 to 1</source>
        <translation>&quot;pivot&quot; 必须是 [x, y]，即 0 到 1 之间的两个数字</translation>
    </message>
    <message>
        <source>Rule %1</source>
        <translation>规则 %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a set nor a value of the legend</source>
        <translation>“%1”既不是集合，也不是图例中的值</translation>
    </message>
    <message>
        <source>add it to &quot;sets&quot;, or give an entry that value</source>
        <translation>请将其添加到 &quot;sets&quot;，或为某个条目设置该值</translation>
    </message>
    <message>
        <source>piece %1 is past the end of the sheet, so it draws nothing</source>
        <translation>切片 %1 超出精灵表范围，因此不会绘制任何内容</translation>
    </message>
    <message>
        <source>the sheet&apos;s pieces are numbered from 0 to %1</source>
        <translation>精灵表的切片编号为 0 到 %1</translation>
    </message>
    <message>
        <source>this script names &quot;%1&quot;</source>
        <translation>此脚本引用了“%1”</translation>
    </message>
    <message>
        <source>scripts are not changed, so correct it by hand</source>
        <translation>脚本不会被更改，请手动修正</translation>
    </message>
    <message numerus="yes">
        <source>%1, and the like in %n tile(s)</source>
        <translation>
            <numerusform>%1，%n 个图块中有类似情况</numerusform>
        </translation>
    </message>
    <message>
        <source>the new group&apos;s pictures have other names, so put resample_elements after %1</source>
        <translation>新分组的图片名称不同，请在 %1 之后加上 resample_elements</translation>
    </message>
    <message>
        <source>this is not a picture or a folder inside Elements, Grounds or Borders</source>
        <translation>这不是 Elements、Grounds 或 Borders 中的图片或文件夹</translation>
    </message>
    <message>
        <source>give a path such as Elements/Pack/Group/Name.png</source>
        <translation>请给出 Elements/素材包/分组/名称.png 这样的路径</translation>
    </message>
    <message>
        <source>a folder cannot take a picture&apos;s name</source>
        <translation>文件夹不能使用图片的名称</translation>
    </message>
    <message>
        <source>a picture&apos;s name must end in .png</source>
        <translation>图片名称必须以 .png 结尾</translation>
    </message>
    <message>
        <source>an identifier cannot hold this name</source>
        <translation>标识符中不能包含此名称</translation>
    </message>
    <message>
        <source>art cannot move between Elements, Grounds and Borders</source>
        <translation>素材不能在 Elements、Grounds 和 Borders 之间移动</translation>
    </message>
    <message>
        <source>this name exists already</source>
        <translation>此名称已存在</translation>
    </message>
    <message>
        <source>choose another</source>
        <translation>请另选一个</translation>
    </message>
    <message>
        <source>a folder cannot move into itself</source>
        <translation>文件夹不能移入自身</translation>
    </message>
    <message>
        <source>correct this first, since the tile may use the art</source>
        <translation>请先修正此问题，因为该图块可能使用了此素材</translation>
    </message>
    <message>
        <source>the new group has another bottom-offset, which would change what is in front in this tile</source>
        <translation>新分组的 bottom-offset 不同，会改变此图块中的前后关系</translation>
    </message>
    <message>
        <source>move the picture to a new group, or to one with the same meta.txt</source>
        <translation>请将图片移到新建的分组，或 meta.txt 相同的分组</translation>
    </message>
    <message>
        <source>cannot move this to %1</source>
        <translation>无法将其移动到 %1</translation>
    </message>
    <message>
        <source>cannot keep a copy of this file for Undo, so nothing was changed</source>
        <translation>无法保留此文件的副本以供撤销，因此未作任何更改</translation>
    </message>
    <message>
        <source>make room in the folder for temporary files</source>
        <translation>请在临时文件夹中腾出空间</translation>
    </message>
    <message>
        <source>this file has changed since, so it stays as it is</source>
        <translation>此文件之后已更改，因此保持原样</translation>
    </message>
    <message>
        <source>cannot remove the file</source>
        <translation>无法移除文件</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be a name</source>
        <translation>“%1”不能用作名称</translation>
    </message>
    <message>
        <source>leave out %1 and dots at either end</source>
        <translation>请去掉 %1 以及首尾的点</translation>
    </message>
    <message>
        <source>cannot move this to the trash</source>
        <translation>无法将其移到回收站</translation>
    </message>
    <message>
        <source>delete it in your file manager</source>
        <translation>请在文件管理器中删除</translation>
    </message>
    <message numerus="yes">
        <source>no tile uses %n picture(s): %1</source>
        <translation>
            <numerusform>有 %n 张图片未被任何图块使用：%1</numerusform>
        </translation>
    </message>
    <message>
        <source>Arrange Pieces</source>
        <translation>排列切片</translation>
    </message>
    <message>
        <source>Its colour</source>
        <translation>其颜色</translation>
    </message>
    <message>
        <source>List values with commas between them, and text in quotes.</source>
        <translation>请用逗号分隔各值，文本需加引号。</translation>
    </message>
    <message>
        <source>Change Joins</source>
        <translation>更改拼接对象</translation>
    </message>
    <message>
        <source>Joins values</source>
        <translation>拼接的值</translation>
    </message>
    <message>
        <source>Only itself</source>
        <translation>仅自身</translation>
    </message>
    <message>
        <source>The values of other entries that count as neighbours, such as 2, 5</source>
        <translation>视为相邻的其他条目的值，例如 2, 5</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Change What Lies Under</source>
        <translation>更改下层内容</translation>
    </message>
    <message>
        <source>Under it</source>
        <translation>下层</translation>
    </message>
    <message>
        <source>An entry to draw first, such as the sky behind spikes</source>
        <translation>先绘制的条目，例如尖刺后面的天空</translation>
    </message>
    <message>
        <source>Isometric</source>
        <translation>等距</translation>
    </message>
    <message>
        <source>Staggered rows</source>
        <translation>交错行</translation>
    </message>
    <message>
        <source>Staggered columns</source>
        <translation>交错列</translation>
    </message>
    <message>
        <source>Shifted lines</source>
        <translation>错位行列</translation>
    </message>
    <message>
        <source>Odd</source>
        <translation>奇数</translation>
    </message>
    <message>
        <source>Even</source>
        <translation>偶数</translation>
    </message>
    <message>
        <source>Change Stagger</source>
        <translation>更改错位方式</translation>
    </message>
    <message>
        <source>Hex side</source>
        <translation>六边形边长</translation>
    </message>
    <message>
        <source>Half a cell</source>
        <translation>半个单元格</translation>
    </message>
    <message>
        <source>Change Hex Side</source>
        <translation>更改六边形边长</translation>
    </message>
    <message>
        <source>The length of a hex&apos;s flat side, in pixels</source>
        <translation>六边形平边的长度，以像素计</translation>
    </message>
    <message>
        <source>Quarters (2x3)</source>
        <translation>四分块 (2x3)</translation>
    </message>
    <message>
        <source>Corners (4x4)</source>
        <translation>角 (4x4)</translation>
    </message>
    <message>
        <source>Hex (8x8)</source>
        <translation>六边形 (8x8)</translation>
    </message>
    <message>
        <source>Arrange Pieces…</source>
        <translation>排列切片…</translation>
    </message>
    <message>
        <source>Change Anchor</source>
        <translation>更改锚点</translation>
    </message>
    <message>
        <source>The point of the art that goes on the same point of its cell</source>
        <translation>素材上与单元格同一位置对齐的点</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>偏移</translation>
    </message>
    <message>
        <source>Move Art</source>
        <translation>移动素材</translation>
    </message>
    <message>
        <source>Can be turned</source>
        <translation>可旋转</translation>
    </message>
    <message>
        <source>Change Flips</source>
        <translation>更改翻转</translation>
    </message>
    <message>
        <source>Keep each cell&apos;s flips and turns in its alpha</source>
        <translation>将每个单元格的翻转和旋转保存在其 Alpha 中</translation>
    </message>
    <message>
        <source>Colour key</source>
        <translation>透明色</translation>
    </message>
    <message>
        <source>Make one colour of the art transparent</source>
        <translation>使素材中的一种颜色透明</translation>
    </message>
    <message>
        <source>Change Colour Key</source>
        <translation>更改透明色</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>绘制</translation>
    </message>
    <message>
        <source>Change Drawing</source>
        <translation>更改绘制方式</translation>
    </message>
    <message>
        <source>Whether the art view and pictures show this entry</source>
        <translation>素材视图和图片中是否显示此条目</translation>
    </message>
    <message>
        <source>Scale Tile Files to this many pixels wide, and in a version 2 legend all art</source>
        <translation>将图块文件缩放到此像素宽度；在版本 2 的图例中则缩放所有素材</translation>
    </message>
    <message>
        <source>Fill the picture with a colour, behind all layers</source>
        <translation>在所有图层之后用一种颜色填充图片</translation>
    </message>
    <message>
        <source>Change Background</source>
        <translation>更改背景</translation>
    </message>
    <message>
        <source>Blending</source>
        <translation>混合</translation>
    </message>
    <message>
        <source>Linear light</source>
        <translation>线性光</translation>
    </message>
    <message>
        <source>sRGB, as engines do</source>
        <translation>sRGB（同引擎）</translation>
    </message>
    <message>
        <source>Change Blending</source>
        <translation>更改混合方式</translation>
    </message>
    <message>
        <source>How soft edges and half-transparent layers are mixed</source>
        <translation>柔和边缘和半透明图层的混合方式</translation>
    </message>
    <message>
        <source>Edit Types</source>
        <translation>编辑类型</translation>
    </message>
    <message>
        <source>Nu&amp;dge</source>
        <translation>微移(&amp;N)</translation>
    </message>
    <message>
        <source>Kind of new links</source>
        <translation>新连接的种类</translation>
    </message>
    <message>
        <source>Kind, such as ladder</source>
        <translation>种类，如梯子</translation>
    </message>
    <message>
        <source>One way</source>
        <translation>单向</translation>
    </message>
    <message>
        <source>Region %1: %2</source>
        <translation>区域 %1：%2</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>黑</translation>
    </message>
    <message>
        <source>White</source>
        <translation>白</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>灰</translation>
    </message>
    <message>
        <source>Brown</source>
        <translation>棕</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>橙</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>黄</translation>
    </message>
    <message>
        <source>Cyan</source>
        <translation>青</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>紫</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>粉</translation>
    </message>
    <message>
        <source>Read as Regions</source>
        <translation>按区域读取</translation>
    </message>
    <message>
        <source>Take %1 as the Track</source>
        <translation>将 %1 用作轨道</translation>
    </message>
    <message>
        <source>An open route ends at the square nearest to this x, y</source>
        <translation>开放路线在离此 x, y 最近的棋格结束</translation>
    </message>
    <message>
        <source>Read a map in which each colour is a country or a province</source>
        <translation>读取每种颜色代表一个国家或省份的地图</translation>
    </message>
    <message>
        <source>The colour of a drawn track, or of the borders between regions, as rrggbb</source>
        <translation>所绘轨道或区域边界的颜色，格式为 rrggbb</translation>
    </message>
    <message>
        <source>Give each square an id that stays with it. Links and fields always do.</source>
        <translation>为每个棋格分配固定的 ID。有连接或字段时总会如此。</translation>
    </message>
    <message numerus="yes">
        <source>%n region(s)</source>
        <translation>
            <numerusform>%n 个区域</numerusform>
        </translation>
    </message>
    <message>
        <source>Region %1</source>
        <translation>区域 %1</translation>
    </message>
    <message>
        <source>square %1</source>
        <translation>棋格 %1</translation>
    </message>
    <message>
        <source>Remove the link with %1</source>
        <translation>移除与 %1 的连接</translation>
    </message>
    <message>
        <source>Both ways</source>
        <translation>双向</translation>
    </message>
    <message>
        <source>To there</source>
        <translation>去往该处</translation>
    </message>
    <message>
        <source>From there</source>
        <translation>来自该处</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>种类</translation>
    </message>
    <message>
        <source>Borders on</source>
        <translation>接壤</translation>
    </message>
    <message>
        <source>Neighbours</source>
        <translation>相邻</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>End Here</source>
        <translation>设为终点</translation>
    </message>
    <message>
        <source>Set End</source>
        <translation>设置终点</translation>
    </message>
    <message>
        <source>Link Squares</source>
        <translation>连接棋格</translation>
    </message>
    <message>
        <source>Remove Link</source>
        <translation>移除连接</translation>
    </message>
    <message>
        <source>Drag from a square to another, or click both: link them · Right click on a link, or right drag: unlink</source>
        <translation>从一个棋格拖到另一个或依次单击：连接 · 右击连接或右键拖动：断开</translation>
    </message>
    <message>
        <source>Regions have no route to put in order</source>
        <translation>区域没有可排序的路线</translation>
    </message>
    <message>
        <source>&amp;Project</source>
        <translation>项目(&amp;P)</translation>
    </message>
    <message>
        <source>There is unsaved work on %1 (%2) from the computer %3, where Tilewright may still be running.</source>
        <translation>%1（%2）有来自计算机 %3 的未保存工作，Tilewright 可能仍在该计算机上运行。</translation>
    </message>
    <message>
        <source>%1 has newer edits that are not saved.</source>
        <translation>%1 有尚未保存的较新编辑。</translation>
    </message>
    <message>
        <source>Restoring replaces them with the recovered ones.</source>
        <translation>恢复会用找回的内容替换它们。</translation>
    </message>
    <message>
        <source>Keep the Newer Edits</source>
        <translation>保留较新的编辑</translation>
    </message>
    <message>
        <source>%1 (default)</source>
        <translation>%1（默认）</translation>
    </message>
    <message>
        <source>Required</source>
        <translation>必填</translation>
    </message>
    <message>
        <source>Not set</source>
        <translation>未设置</translation>
    </message>
    <message>
        <source>Click the target of %1</source>
        <translation>点选 %1 的目标</translation>
    </message>
    <message>
        <source>Click the points of %1</source>
        <translation>点选 %1 的各点</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>多个值</translation>
    </message>
    <message>
        <source>Add field</source>
        <translation>添加字段</translation>
    </message>
    <message>
        <source>Its name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Yes or no</source>
        <translation>是或否</translation>
    </message>
    <message>
        <source>Whole number</source>
        <translation>整数</translation>
    </message>
    <message>
        <source>Several lines</source>
        <translation>多行文本</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>点</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>多个点</translation>
    </message>
    <message>
        <source>Link to an object</source>
        <translation>对象引用</translation>
    </message>
    <message>
        <source>a type needs a name</source>
        <translation>类型需要名称</translation>
    </message>
    <message>
        <source>there is already a type called &quot;%1&quot;</source>
        <translation>已有名为“%1”的类型</translation>
    </message>
    <message>
        <source>there is already a field called &quot;%1&quot;</source>
        <translation>已有名为“%1”的字段</translation>
    </message>
    <message>
        <source>there is already a value called &quot;%1&quot;</source>
        <translation>已有名为“%1”的值</translation>
    </message>
    <message>
        <source>a choice needs at least one value</source>
        <translation>选项至少需要一个值</translation>
    </message>
    <message>
        <source>This type describes the properties of a level as a whole.</source>
        <translation>此类型描述整个关卡的属性。</translation>
    </message>
    <message>
        <source>Marker colour</source>
        <translation>标记颜色</translation>
    </message>
    <message>
        <source>Of a new object, in cells</source>
        <translation>新对象的尺寸，以单元格计</translation>
    </message>
    <message>
        <source>Godot scene</source>
        <translation>Godot 场景</translation>
    </message>
    <message>
        <source>Least</source>
        <translation>最小值</translation>
    </message>
    <message>
        <source>Most</source>
        <translation>最大值</translation>
    </message>
    <message>
        <source>Add value</source>
        <translation>添加值</translation>
    </message>
    <message>
        <source>Value %1</source>
        <translation>值 %1</translation>
    </message>
    <message>
        <source>Remove value %1</source>
        <translation>移除值 %1</translation>
    </message>
    <message>
        <source>Leads to</source>
        <translation>指向</translation>
    </message>
    <message>
        <source>Any type</source>
        <translation>任意类型</translation>
    </message>
    <message>
        <source>Field of %1</source>
        <translation>%1 的字段</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>A list</source>
        <translation>列表</translation>
    </message>
    <message>
        <source>Types and their fields</source>
        <translation>类型及其字段</translation>
    </message>
    <message>
        <source>Add Type</source>
        <translation>添加类型</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Move Up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Move Down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>Object Types</source>
        <translation>对象类型</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>A type says what its objects hold, such as a sign&apos;s text or the door that a switch opens. Add one to begin.</source>
        <translation>类型规定其对象包含的内容，例如告示牌的文字或开关打开的门。请先添加一个类型。</translation>
    </message>
    <message>
        <source>%1 (list)</source>
        <translation>%1（列表）</translation>
    </message>
    <message>
        <source>Whole colours</source>
        <translation>完整颜色</translation>
    </message>
    <message>
        <source>Duplicate Entry</source>
        <translation>创建条目副本</translation>
    </message>
    <message>
        <source>Tilewright never overwrites a PHP legend, a palette or a table, so the edits go to a JSON file. Builds that name %1 will miss them.</source>
        <translation>Tilewright 从不覆盖 PHP 图例、调色板或表格，因此编辑会写入 JSON 文件。引用 %1 的生成不会包含这些编辑。</translation>
    </message>
    <message>
        <source>Legends, palettes and tables</source>
        <translation>图例、调色板和表格</translation>
    </message>
    <message>
        <source>Which of the range the brush paints, counted from 0</source>
        <translation>画笔绘制范围中的第几个，从 0 算起</translation>
    </message>
    <message>
        <source>Piece&apos;s role</source>
        <translation>切片的角色</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>角色</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>实体</translation>
    </message>
    <message>
        <source>Platform</source>
        <translation>平台</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>梯子</translation>
    </message>
    <message>
        <source>Hazard</source>
        <translation>危险物</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>终点</translation>
    </message>
    <message>
        <source>Pickup</source>
        <translation>拾取物</translation>
    </message>
    <message>
        <source>Key</source>
        <comment>opens a door</comment>
        <translation>钥匙</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>门</translation>
    </message>
    <message>
        <source>Spring</source>
        <translation>弹簧</translation>
    </message>
    <message>
        <source>Portal</source>
        <translation>传送门</translation>
    </message>
    <message>
        <source>What it does to the player, when the level is played or checked</source>
        <translation>试玩或检查关卡时对玩家的作用</translation>
    </message>
    <message>
        <source>Piece&apos;s lock</source>
        <translation>切片的锁</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>锁</translation>
    </message>
    <message>
        <source>A key opens the doors that have the same word here</source>
        <translation>钥匙可打开此处填有相同词语的门</translation>
    </message>
    <message>
        <source>Piece&apos;s power</source>
        <translation>切片的弹力</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>弹力</translation>
    </message>
    <message>
        <source>Twice a jump</source>
        <translation>跳跃的两倍</translation>
    </message>
    <message>
        <source>How many cells a jump from it rises</source>
        <translation>从其上起跳可上升的格数</translation>
    </message>
    <message>
        <source>Change Role</source>
        <translation>更改角色</translation>
    </message>
    <message>
        <source>Change Movement</source>
        <translation>更改移动方式</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>试玩</translation>
    </message>
    <message>
        <source>Movement</source>
        <translation>移动方式</translation>
    </message>
    <message>
        <source>Top-down</source>
        <translation>俯视</translation>
    </message>
    <message>
        <source>Platformer</source>
        <translation>平台跳跃</translation>
    </message>
    <message>
        <source>With a movement and roles, a level can be played and is checked for a way to its goal</source>
        <translation>设置移动方式和角色后，即可试玩关卡并检查是否有通往终点的路</translation>
    </message>
    <message>
        <source>Diagonal steps</source>
        <translation>斜向移动</translation>
    </message>
    <message>
        <source>Jump height</source>
        <translation>跳跃高度</translation>
    </message>
    <message>
        <source>The highest ledge that can be reached, in cells</source>
        <translation>可到达的最高台阶，以单元格计</translation>
    </message>
    <message>
        <source>Jump distance</source>
        <translation>跳跃距离</translation>
    </message>
    <message>
        <source>The widest gap that can be crossed, in cells</source>
        <translation>可跨越的最宽缺口，以单元格计</translation>
    </message>
    <message>
        <source>Player height</source>
        <translation>玩家高度</translation>
    </message>
    <message>
        <source>In cells</source>
        <translation>以单元格计</translation>
    </message>
    <message numerus="yes">
        <source>%n object(s) lay outside and went too</source>
        <translation>
            <numerusform>%n 个对象位于范围之外，已一并移除</numerusform>
        </translation>
    </message>
    <message>
        <source>Parallax</source>
        <translation>视差</translation>
    </message>
    <message>
        <source>Tell Close Colours Apart</source>
        <translation>区分相近颜色</translation>
    </message>
    <message>
        <source>Select on All Layers</source>
        <translation>在所有图层上选择</translation>
    </message>
    <message>
        <source>All layers</source>
        <translation>所有图层</translation>
    </message>
    <message>
        <source>Scatter the Stamp&apos;s Cells</source>
        <translation>散布图章的单元格</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was skipped, because another tab has since changed those rules.</source>
        <translation>已跳过“%1”，因为另一个标签页之后更改了这些规则。</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was left as it is, because another tab has since changed that part of the legend.</source>
        <translation>“%1”保持原样，因为另一个标签页之后更改了图例的该部分。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was left as it is, because %2 was edited since.</source>
        <translation>“%1”保持原样，因为 %2 之后已被编辑。</translation>
    </message>
    <message>
        <source>Looking through the other levels</source>
        <translation>正在查看其他关卡</translation>
    </message>
    <message>
        <source>Choose a Picture</source>
        <translation>选择图片</translation>
    </message>
    <message>
        <source>New Picture Layer</source>
        <translation>新建图片图层</translation>
    </message>
    <message>
        <source>New Cell Layer</source>
        <translation>新建单元格图层</translation>
    </message>
    <message>
        <source>New Object Layer</source>
        <translation>新建对象图层</translation>
    </message>
    <message>
        <source>New Picture Layer…</source>
        <translation>新建图片图层…</translation>
    </message>
    <message>
        <source>Remove Layer</source>
        <translation>移除图层</translation>
    </message>
    <message>
        <source>Merge Down</source>
        <translation>向下合并</translation>
    </message>
    <message>
        <source>Make Main Layer</source>
        <translation>设为主图层</translation>
    </message>
    <message>
        <source>Duplicate Layer</source>
        <translation>创建图层副本</translation>
    </message>
    <message>
        <source>Rename Layer</source>
        <translation>重命名图层</translation>
    </message>
    <message>
        <source>Raise Layer</source>
        <translation>上移图层</translation>
    </message>
    <message>
        <source>Lower Layer</source>
        <translation>下移图层</translation>
    </message>
    <message>
        <source>Go to the Layer Above</source>
        <translation>转到上一图层</translation>
    </message>
    <message>
        <source>Go to the Layer Below</source>
        <translation>转到下一图层</translation>
    </message>
    <message>
        <source>Hide Layer</source>
        <translation>隐藏图层</translation>
    </message>
    <message>
        <source>Lock Layer</source>
        <translation>锁定图层</translation>
    </message>
    <message>
        <source>Layer Properties…</source>
        <translation>图层属性…</translation>
    </message>
    <message>
        <source>Level Properties…</source>
        <translation>关卡属性…</translation>
    </message>
    <message>
        <source>Dim Other Layers</source>
        <translation>淡化其他图层</translation>
    </message>
    <message>
        <source>Change the Layer&apos;s Legend</source>
        <translation>更换图层的图例</translation>
    </message>
    <message>
        <source>The level&apos;s</source>
        <translation>同关卡</translation>
    </message>
    <message>
        <source>A legend for this layer alone</source>
        <translation>仅用于此图层的图例</translation>
    </message>
    <message>
        <source>Not saved yet</source>
        <translation>尚未保存</translation>
    </message>
    <message>
        <source>%1 (read-only)</source>
        <translation>%1（只读）</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>图像</translation>
    </message>
    <message>
        <source>Change Picture</source>
        <translation>更换图片</translation>
    </message>
    <message>
        <source>Change Repeating</source>
        <translation>更改重复方式</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>重复</translation>
    </message>
    <message>
        <source>No</source>
        <translation>否</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>横向</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>纵向</translation>
    </message>
    <message>
        <source>Properties for the game</source>
        <translation>供游戏使用的属性</translation>
    </message>
    <message>
        <source>An object type named &quot;level&quot; gives them types and defaults.</source>
        <translation>名为 &quot;level&quot; 的对象类型可为它们提供类型和默认值。</translation>
    </message>
    <message>
        <source>A layer needs a name</source>
        <translation>图层需要名称</translation>
    </message>
    <message>
        <source>Another layer is called &quot;%1&quot;</source>
        <translation>已有图层名为“%1”</translation>
    </message>
    <message>
        <source>Move Layer</source>
        <translation>移动图层</translation>
    </message>
    <message>
        <source>Change Opacity</source>
        <translation>更改不透明度</translation>
    </message>
    <message>
        <source>Show Layer</source>
        <translation>显示图层</translation>
    </message>
    <message>
        <source>Unlock Layer</source>
        <translation>解锁图层</translation>
    </message>
    <message>
        <source>Shift Layer</source>
        <translation>偏移图层</translation>
    </message>
    <message>
        <source>Change Parallax</source>
        <translation>更改视差</translation>
    </message>
    <message>
        <source>Layer name</source>
        <translation>图层名称</translation>
    </message>
    <message>
        <source>Opacity %</source>
        <translation>不透明度 %</translation>
    </message>
    <message>
        <source>In pixels, across and down</source>
        <translation>横向和纵向，以像素计</translation>
    </message>
    <message>
        <source>Parallax %</source>
        <translation>视差 %</translation>
    </message>
    <message>
        <source>How fast the layer scrolls, across and down. At 100 it moves with the level, and at 0 it stands still.</source>
        <translation>图层横向和纵向滚动的速度。为 100 时随关卡移动，为 0 时静止不动。</translation>
    </message>
    <message>
        <source>Layer Properties</source>
        <translation>图层属性</translation>
    </message>
    <message>
        <source>Level Properties</source>
        <translation>关卡属性</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>单元格</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>main layer</source>
        <translation>主图层</translation>
    </message>
    <message>
        <source>hidden</source>
        <translation>已隐藏</translation>
    </message>
    <message>
        <source>locked</source>
        <translation>已锁定</translation>
    </message>
    <message>
        <source>read-only</source>
        <translation>只读</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>图层</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>不透明度</translation>
    </message>
    <message>
        <source>New Layer</source>
        <translation>新建图层</translation>
    </message>
    <message>
        <source>In art and in pictures, %1 hides the layers behind it.</source>
        <translation>在素材视图和图片中，%1 会遮住其后的图层。</translation>
    </message>
    <message>
        <source>Do Not Draw %1</source>
        <translation>不绘制 %1</translation>
    </message>
    <message>
        <source>This image is a layer of %1.</source>
        <translation>此图像是 %1 的一个图层。</translation>
    </message>
    <message>
        <source>Open the Level</source>
        <translation>打开关卡</translation>
    </message>
    <message>
        <source>There are no objects to paste</source>
        <translation>没有可粘贴的对象</translation>
    </message>
    <message>
        <source>Flip Objects</source>
        <translation>翻转对象</translation>
    </message>
    <message>
        <source>Rotate Objects</source>
        <translation>旋转对象</translation>
    </message>
    <message>
        <source>Delete Objects</source>
        <translation>删除对象</translation>
    </message>
    <message>
        <source>The layer &quot;%1&quot; is locked.</source>
        <translation>图层“%1”已锁定。</translation>
    </message>
    <message>
        <source>The layer &quot;%1&quot; is hidden.</source>
        <translation>图层“%1”已隐藏。</translation>
    </message>
    <message>
        <source>The selected objects are on a locked layer</source>
        <translation>所选对象位于已锁定的图层上</translation>
    </message>
    <message>
        <source>Snapping</source>
        <translation>吸附</translation>
    </message>
    <message>
        <source>Snap to cells</source>
        <translation>吸附到单元格</translation>
    </message>
    <message>
        <source>Snap to halves</source>
        <translation>吸附到半格</translation>
    </message>
    <message>
        <source>No snapping</source>
        <translation>不吸附</translation>
    </message>
    <message>
        <source>Shape of new objects</source>
        <translation>新对象的形状</translation>
    </message>
    <message>
        <source>Select the Same Type</source>
        <translation>选择相同类型</translation>
    </message>
    <message>
        <source>Lift onto an Object Layer</source>
        <translation>提取到对象图层</translation>
    </message>
    <message>
        <source>Lift Object</source>
        <translation>提取对象</translation>
    </message>
    <message>
        <source>Resize Object</source>
        <translation>调整对象大小</translation>
    </message>
    <message>
        <source>Rotate Object</source>
        <translation>旋转对象</translation>
    </message>
    <message>
        <source>Add Point</source>
        <translation>添加点</translation>
    </message>
    <message>
        <source>Move Point</source>
        <translation>移动点</translation>
    </message>
    <message>
        <source>Remove Point</source>
        <translation>移除点</translation>
    </message>
    <message>
        <source>Filter by type, id, layer or field</source>
        <translation>按类型、ID、图层或字段筛选</translation>
    </message>
    <message>
        <source>This level has no placed objects. Add some with Place Objects.</source>
        <translation>此关卡没有放置的对象。可用“放置对象”添加。</translation>
    </message>
    <message>
        <source>No object matches.</source>
        <translation>没有匹配的对象。</translation>
    </message>
    <message>
        <source>Click each corner. A double click, Enter or the right button ends the shape.</source>
        <translation>依次单击各顶点。双击、按 Enter 或右击可结束形状。</translation>
    </message>
    <message>
        <source>Click to place, or drag to give a size. The right button removes an object.</source>
        <translation>单击以放置，或拖动以指定大小。右击可移除对象。</translation>
    </message>
    <message>
        <source>Place Object</source>
        <translation>放置对象</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Move to Layer</source>
        <translation>移到图层</translation>
    </message>
    <message>
        <source>Own art</source>
        <translation>专用素材</translation>
    </message>
    <message>
        <source>Its type&apos;s</source>
        <translation>同类型</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation>多边形</translation>
    </message>
    <message>
        <source>Choose a type and click to place an object, or select one to set its fields.</source>
        <translation>选择类型后单击以放置对象，或选中对象以设置其字段。</translation>
    </message>
    <message>
        <source>Painted object</source>
        <translation>绘制的对象</translation>
    </message>
    <message numerus="yes">
        <source>%n object(s)</source>
        <translation>
            <numerusform>%n 个对象</numerusform>
        </translation>
    </message>
    <message>
        <source>Object #%1</source>
        <translation>对象 #%1</translation>
    </message>
    <message>
        <source>Edit the type…</source>
        <translation>编辑类型…</translation>
    </message>
    <message>
        <source>Setting a field lifts it out of its cells onto an object layer.</source>
        <translation>设置字段会将其从单元格提取到对象图层。</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>On the layer %1</source>
        <translation>位于图层 %1</translation>
    </message>
    <message>
        <source>Click the target of %1. Esc ends it.</source>
        <translation>请单击 %1 的目标。按 Esc 结束。</translation>
    </message>
    <message>
        <source>Click the points of %1. Esc ends it.</source>
        <translation>请单击 %1 的各点。按 Esc 结束。</translation>
    </message>
    <message>
        <source>There is no object here</source>
        <translation>这里没有对象</translation>
    </message>
    <message>
        <source>There is no %1 here</source>
        <translation>这里没有 %1</translation>
    </message>
    <message>
        <source>Click or drag a box to select. Drag to move, with Ctrl off the grid. Double-click a point to remove it.</source>
        <translation>单击或框选以选择。拖动以移动，按住 Ctrl 可不吸附网格。双击点可将其移除。</translation>
    </message>
    <message>
        <source>Move Objects</source>
        <translation>移动对象</translation>
    </message>
    <message>
        <source>Looking through the game&apos;s levels</source>
        <translation>正在查看游戏的关卡</translation>
    </message>
    <message>
        <source>Search types</source>
        <translation>搜索类型</translation>
    </message>
    <message>
        <source>Object types</source>
        <translation>对象类型</translation>
    </message>
    <message>
        <source>No type</source>
        <translation>无类型</translation>
    </message>
    <message>
        <source>Add Sheet…</source>
        <translation>添加精灵表…</translation>
    </message>
    <message>
        <source>Grid and art</source>
        <translation>网格和素材</translation>
    </message>
    <message>
        <source>Legend Settings</source>
        <translation>图例设置</translation>
    </message>
    <message>
        <source>Pieces to pick and paint</source>
        <translation>供选取和绘制的切片</translation>
    </message>
    <message>
        <source>Autotile: edges (4x4)</source>
        <translation>自动拼接：边缘 (4x4)</translation>
    </message>
    <message>
        <source>Autotile: blob (47 shapes)</source>
        <translation>自动拼接：Blob（47 种形状）</translation>
    </message>
    <message>
        <source>Autotile: quarters (2x3)</source>
        <translation>自动拼接：四分块 (2x3)</translation>
    </message>
    <message>
        <source>Autotile: corners (4x4)</source>
        <translation>自动拼接：角 (4x4)</translation>
    </message>
    <message>
        <source>Autotile: hex (8x8)</source>
        <translation>自动拼接：六边形 (8x8)</translation>
    </message>
    <message>
        <source>One picture</source>
        <translation>单张图片</translation>
    </message>
    <message>
        <source>&amp;Use as</source>
        <translation>用作(&amp;U)</translation>
    </message>
    <message>
        <source>Piece &amp;width</source>
        <translation>切片宽度(&amp;W)</translation>
    </message>
    <message>
        <source>Piece &amp;height</source>
        <translation>切片高度(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Margin</source>
        <translation>边距(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Spacing</source>
        <translation>间距(&amp;S)</translation>
    </message>
    <message>
        <source>Use Sheet</source>
        <translation>使用精灵表</translation>
    </message>
    <message>
        <source>No piece fits the sheet.</source>
        <translation>精灵表容纳不下任何切片。</translation>
    </message>
    <message>
        <source>%1×%2 pieces.</source>
        <translation>%1×%2 个切片。</translation>
    </message>
    <message>
        <source>Some of the sheet is left over: check the size, the margin and the spacing.</source>
        <translation>精灵表有剩余部分：请检查尺寸、边距和间距。</translation>
    </message>
    <message>
        <source>It becomes a new legend entry.</source>
        <translation>它将成为新的图例条目。</translation>
    </message>
    <message>
        <source>It becomes the art of %1.</source>
        <translation>它将成为 %1 的素材。</translation>
    </message>
    <message>
        <source>This is not the standard layout, so you arrange its pieces next.</source>
        <translation>这不是标准布局，因此接下来需要排列其切片。</translation>
    </message>
    <message>
        <source>Pieces can be &amp;turned</source>
        <translation>切片可旋转(&amp;T)</translation>
    </message>
    <message>
        <source>Cut %1</source>
        <translation>切分 %1</translation>
    </message>
    <message>
        <source>Choose a Sheet</source>
        <translation>选择精灵表</translation>
    </message>
    <message>
        <source>The legend has no free colours for so many pieces.</source>
        <translation>图例没有足够的空闲颜色容纳这么多切片。</translation>
    </message>
    <message>
        <source>Add Sheet</source>
        <translation>添加精灵表</translation>
    </message>
    <message>
        <source>Click a piece, or drag a block, to paint with it. Ctrl and the wheel zoom.</source>
        <translation>单击切片或拖选一块区域即可用其绘制。Ctrl 加滚轮可缩放。</translation>
    </message>
    <message>
        <source>No colour of %1 picks this piece. Widen its key.</source>
        <translation>%1 没有对应此切片的颜色。请扩大其键的范围。</translation>
    </message>
    <message>
        <source>Change the Sheet&apos;s Cut</source>
        <translation>更改精灵表的切分</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>精灵表</translation>
    </message>
    <message>
        <source>Piece size</source>
        <translation>切片尺寸</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>边距</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>间距</translation>
    </message>
    <message>
        <source>Piece %1</source>
        <translation>切片 %1</translation>
    </message>
    <message numerus="yes">
        <source>%n piece(s)</source>
        <translation>
            <numerusform>%n 个切片</numerusform>
        </translation>
    </message>
    <message>
        <source>Change Animation</source>
        <translation>更改动画</translation>
    </message>
    <message>
        <source>Animate the First with These</source>
        <translation>用这些切片为第一个制作动画</translation>
    </message>
    <message>
        <source>write pieces from 0 to %1 with milliseconds, as in 4:150, 5:150</source>
        <translation>请写出 0 到 %1 的切片及毫秒数，例如 4:150, 5:150</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>动画</translation>
    </message>
    <message>
        <source>Pieces with their milliseconds, as in 4:150, 5:150</source>
        <translation>切片及其毫秒数，例如 4:150, 5:150</translation>
    </message>
    <message>
        <source>Pieces of the sheet</source>
        <translation>精灵表的切片</translation>
    </message>
    <message>
        <source>An image changed on disk but was not reloaded. %1</source>
        <translation>磁盘上的图像已更改，但未重新加载。%1</translation>
    </message>
    <message>
        <source>Level with layers</source>
        <translation>带图层的关卡</translation>
    </message>
    <message>
        <source>Layers, objects and properties need a level file.</source>
        <translation>图层、对象和属性需要关卡文件。</translation>
    </message>
    <message>
        <source>it cannot be moved to the trash</source>
        <translation>无法将其移到回收站</translation>
    </message>
    <message>
        <source>The level no longer uses %1.</source>
        <translation>关卡不再使用 %1。</translation>
    </message>
    <message>
        <source>Move to Trash</source>
        <translation>移到回收站</translation>
    </message>
    <message>
        <source>The layer &quot;%1&quot; is read-only. Paint it in %2, or duplicate it here.</source>
        <translation>图层“%1”是只读的。请在 %2 中绘制，或在此创建其副本。</translation>
    </message>
    <message>
        <source>The layer &quot;%1&quot; has no cells. Choose one that has in the Layers panel.</source>
        <translation>图层“%1”没有单元格。请在“图层”面板中选择有单元格的图层。</translation>
    </message>
    <message>
        <source>The stamp has too many colours for this layer&apos;s palette.</source>
        <translation>图章颜色过多，此图层的调色板无法容纳。</translation>
    </message>
    <message>
        <source>Play Animations</source>
        <translation>播放动画</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>试玩(&amp;G)</translation>
    </message>
    <message>
        <source>Play from the Pointer</source>
        <translation>从指针处试玩</translation>
    </message>
    <message>
        <source>&amp;Watch Solution</source>
        <translation>观看解法(&amp;W)</translation>
    </message>
    <message>
        <source>Guess Roles from Names</source>
        <translation>根据名称推测角色</translation>
    </message>
    <message>
        <source>&amp;Reach</source>
        <translation>可达范围(&amp;K)</translation>
    </message>
    <message>
        <source>To be played, entries need roles such as solid, start and goal.</source>
        <translation>要试玩，条目需要有实体、起点和终点等角色。</translation>
    </message>
    <message>
        <source>Guess from Names</source>
        <translation>根据名称推测</translation>
    </message>
    <message>
        <source>Guess Roles</source>
        <translation>推测角色</translation>
    </message>
    <message>
        <source>Roles were guessed. Check each entry&apos;s role, and the movement in the legend&apos;s settings.</source>
        <translation>已推测角色。请检查各条目的角色以及图例设置中的移动方式。</translation>
    </message>
    <message>
        <source>No name suggests a new role. Choose an entry, and set its role in its properties.</source>
        <translation>无法从名称推测出新角色。请选择条目，并在其属性中设置角色。</translation>
    </message>
    <message>
        <source>Getting ready to play</source>
        <translation>正在准备试玩</translation>
    </message>
    <message>
        <source>Point at an open cell and press %1 to start there.</source>
        <translation>指向空的单元格并按 %1 即可从该处开始。</translation>
    </message>
    <message>
        <source>Play mode</source>
        <translation>试玩模式</translation>
    </message>
    <message>
        <source>Finished in %1 s</source>
        <translation>用时 %1 秒通关</translation>
    </message>
    <message>
        <source>Arrows: move. Space: jump</source>
        <translation>方向键：移动。空格：跳跃</translation>
    </message>
    <message>
        <source>Arrows: move</source>
        <translation>方向键：移动</translation>
    </message>
    <message>
        <source>%1 of %2 picked up</source>
        <translation>已拾取 %1/%2</translation>
    </message>
    <message>
        <source>R: again. Esc: back</source>
        <translation>R：重来。Esc：返回</translation>
    </message>
    <message>
        <source>Looking for a way to the goal</source>
        <translation>正在寻找通往终点的路</translation>
    </message>
    <message>
        <source>No start yet</source>
        <translation>尚无起点</translation>
    </message>
    <message>
        <source>No goal yet</source>
        <translation>尚无终点</translation>
    </message>
    <message>
        <source>No verdict</source>
        <translation>没有结论</translation>
    </message>
    <message>
        <source>No way to the goal</source>
        <translation>无法到达终点</translation>
    </message>
    <message>
        <source>Can be finished</source>
        <translation>可以通关</translation>
    </message>
    <message>
        <source>has traps</source>
        <translation>有死路</translation>
    </message>
    <message numerus="yes">
        <source>%n thing(s) out of reach</source>
        <translation>
            <numerusform>%n 样东西无法到达</numerusform>
        </translation>
    </message>
    <message>
        <source>&quot;%1&quot; was left as it is. %2</source>
        <translation>“%1”保持原样。%2</translation>
    </message>
    <message>
        <source>Discard Changes</source>
        <translation>丢弃更改</translation>
    </message>
    <message>
        <source>Projects</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>A project file keeps its name and its folder, since its paths start there.</source>
        <translation>项目文件的名称和文件夹不能更改，因为其中的路径以此为起点。</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>名称(&amp;N)</translation>
    </message>
    <message numerus="yes">
        <source>And %n more.</source>
        <translation>
            <numerusform>另有 %n 个。</numerusform>
        </translation>
    </message>
    <message>
        <source>level</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>&amp;Width in cells</source>
        <translation>宽度（格）(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Height in cells</source>
        <translation>高度（格）(&amp;H)</translation>
    </message>
    <message>
        <source>New Level %1</source>
        <translation>新建关卡 %1</translation>
    </message>
    <message>
        <source>The copy is made from the saved file.</source>
        <translation>副本由已保存的文件创建。</translation>
    </message>
    <message>
        <source>Duplicate %1</source>
        <translation>创建 %1 的副本</translation>
    </message>
    <message>
        <source>Renaming changes the saved files.</source>
        <translation>重命名会更改已保存的文件。</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>重命名 %1</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>These files refer to %1, and are mended too:</source>
        <translation>以下文件引用了 %1，将一并修正：</translation>
    </message>
    <message>
        <source>Renamed %1 to %2.</source>
        <translation>已将 %1 重命名为 %2。</translation>
    </message>
    <message>
        <source>Move %1 to the trash?</source>
        <translation>是否将 %1 移到回收站？</translation>
    </message>
    <message>
        <source>it cannot be moved to the trash: %1</source>
        <translation>无法将其移到回收站：%1</translation>
    </message>
    <message>
        <source>Take %1 Out of the Project</source>
        <translation>将 %1 移出项目</translation>
    </message>
    <message>
        <source>Moved %1 to the trash</source>
        <translation>已将 %1 移到回收站</translation>
    </message>
    <message>
        <source>Nothing was changed. %1</source>
        <translation>未作任何更改。%1</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>%1 is not in %2</source>
        <translation>%1 不在 %2 中</translation>
    </message>
    <message>
        <source>%1 is only in %2</source>
        <translation>%1 仅在 %2 中</translation>
    </message>
    <message>
        <source>place or shape</source>
        <translation>位置或形状</translation>
    </message>
    <message>
        <source>type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>art</source>
        <translation>素材</translation>
    </message>
    <message>
        <source>%1 differs in: %2</source>
        <translation>%1 的不同之处：%2</translation>
    </message>
    <message>
        <source>Compare With…</source>
        <translation>比较…</translation>
    </message>
    <message>
        <source>Stop Comparing</source>
        <translation>停止比较</translation>
    </message>
    <message>
        <source>Compare With</source>
        <translation>选择比较对象</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s)</source>
        <translation>
            <numerusform>%n 个单元格</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n layer(s)</source>
        <translation>
            <numerusform>%n 个图层</numerusform>
        </translation>
    </message>
    <message>
        <source>its properties</source>
        <translation>其属性</translation>
    </message>
    <message>
        <source>This level has the same cells and objects as %1.</source>
        <translation>此关卡的单元格和对象与 %1 相同。</translation>
    </message>
    <message>
        <source>This level differs from %1 in %2. Problems lists the differences.</source>
        <translation>此关卡与 %1 的不同之处：%2。差异见“问题”面板。</translation>
    </message>
    <message>
        <source>In %1: %2</source>
        <translation>在 %1 中：%2</translation>
    </message>
    <message>
        <source>the layer &quot;%1&quot; is not in %2</source>
        <translation>图层“%1”不在 %2 中</translation>
    </message>
    <message>
        <source>the layer &quot;%1&quot; is only in %2</source>
        <translation>图层“%1”仅在 %2 中</translation>
    </message>
    <message>
        <source>the level&apos;s properties differ</source>
        <translation>关卡的属性不同</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) of &quot;%1&quot; differ, from (%2) on</source>
        <translation>
            <numerusform>“%1”从 (%2) 起有 %n 个单元格不同</numerusform>
        </translation>
    </message>
    <message>
        <source>Neighbouring Levels</source>
        <translation>相邻关卡</translation>
    </message>
    <message>
        <source>&amp;North</source>
        <translation>北(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;East</source>
        <translation>东(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;South</source>
        <translation>南(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;West</source>
        <translation>西(&amp;W)</translation>
    </message>
    <message>
        <source>Go to the Nei&amp;ghbour</source>
        <translation>转到相邻关卡(&amp;G)</translation>
    </message>
    <message>
        <source>Click to go to %1</source>
        <translation>单击以转到 %1</translation>
    </message>
    <message>
        <source>Search the project</source>
        <translation>搜索项目</translation>
    </message>
    <message>
        <source>Files of the project</source>
        <translation>项目的文件</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新建</translation>
    </message>
    <message>
        <source>The project is empty. Make a level with the + button.</source>
        <translation>项目为空。可用 + 按钮创建关卡。</translation>
    </message>
    <message>
        <source>Nothing has such a name.</source>
        <translation>没有匹配的名称。</translation>
    </message>
    <message>
        <source>Cells of an entry</source>
        <translation>某条目的单元格</translation>
    </message>
    <message>
        <source>A value of a field</source>
        <translation>某字段的值</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>找到</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>更改</translation>
    </message>
    <message>
        <source>&amp;Look for</source>
        <translation>查找范围(&amp;L)</translation>
    </message>
    <message>
        <source>F&amp;ield</source>
        <translation>字段(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Find</source>
        <translation>查找(&amp;F)</translation>
    </message>
    <message>
        <source>Replace &amp;with</source>
        <translation>替换为(&amp;W)</translation>
    </message>
    <message>
        <source>Choose what to find.</source>
        <translation>请选择要查找的内容。</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>正在搜索…</translation>
    </message>
    <message>
        <source>Double-click a level to open it.</source>
        <translation>双击关卡即可打开。</translation>
    </message>
    <message>
        <source>Find and Replace works on the saved files.</source>
        <translation>查找和替换作用于已保存的文件。</translation>
    </message>
    <message>
        <source>Find and Replace in %1</source>
        <translation>在 %1 中查找和替换</translation>
    </message>
    <message>
        <source>Replace %1 with %2</source>
        <translation>将 %1 替换为 %2</translation>
    </message>
    <message>
        <source>The world</source>
        <translation>世界</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>All; or names such as cave*, lake</source>
        <translation>全部；或 cave*, lake 之类的名称</translation>
    </message>
    <message>
        <source>Build makes every target. Each goes to a file, or to a folder that ends in a slash. Paths start in the project&apos;s folder.</source>
        <translation>“生成”会生成所有目标。每个目标写入一个文件，或以斜杠结尾的文件夹。路径以项目文件夹为起点。</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>添加(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Made of</source>
        <translation>来源(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>格式(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Write to</source>
        <translation>写入到(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Only</source>
        <translation>仅限(&amp;O)</translation>
    </message>
    <message>
        <source>To read the files differently for this target:</source>
        <translation>为此目标以不同方式读取文件：</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>移除(&amp;R)</translation>
    </message>
    <message>
        <source>Targets of %1</source>
        <translation>%1 的目标</translation>
    </message>
    <message>
        <source>Edit Targets</source>
        <translation>编辑目标</translation>
    </message>
    <message numerus="yes">
        <source>Not all of %1 could be built; %n file(s) written</source>
        <translation>
            <numerusform>%1 未能全部生成；已写入 %n 个文件</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is up to date</source>
        <translation>%1 已是最新</translation>
    </message>
    <message numerus="yes">
        <source>Built %1: %n file(s) written</source>
        <translation>
            <numerusform>已生成 %1：写入 %n 个文件</numerusform>
        </translation>
    </message>
    <message>
        <source>Building %1</source>
        <translation>正在生成 %1</translation>
    </message>
    <message>
        <source>The build was cancelled</source>
        <translation>生成已取消</translation>
    </message>
    <message>
        <source>&amp;World</source>
        <translation>世界(&amp;W)</translation>
    </message>
    <message>
        <source>the legend %1</source>
        <translation>图例 %1</translation>
    </message>
    <message>
        <source>the export to %1</source>
        <translation>到 %1 的导出</translation>
    </message>
    <message>
        <source>the User Data Folder %1</source>
        <translation>用户数据文件夹 %1</translation>
    </message>
    <message>
        <source>This changes the saved files.</source>
        <translation>这会更改已保存的文件。</translation>
    </message>
    <message>
        <source>Move Settings into the Project</source>
        <translation>将设置移入项目</translation>
    </message>
    <message>
        <source>Do Not Ask Again</source>
        <translation>不再询问</translation>
    </message>
    <message>
        <source>Only your settings know of %1, so a build does not.</source>
        <translation>只有您的设置中记录了%1，生成时无法得知。</translation>
    </message>
    <message>
        <source>Move into the Project</source>
        <translation>移入项目</translation>
    </message>
    <message>
        <source>The project %1 does not list this file.</source>
        <translation>项目 %1 未列出此文件。</translation>
    </message>
    <message>
        <source>Add to the Project</source>
        <translation>添加到项目</translation>
    </message>
    <message>
        <source>It has %1. A project is one small file, %2, that lists them and says what is made from them.</source>
        <translation>其中有 %1。项目就是一个小文件 %2，它列出这些内容并说明由其生成什么。</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>Open &amp;Folder…</source>
        <translation>打开文件夹(&amp;F)…</translation>
    </message>
    <message>
        <source>Open Folder</source>
        <translation>打开文件夹</translation>
    </message>
    <message>
        <source>&amp;World View</source>
        <translation>世界视图(&amp;W)</translation>
    </message>
    <message>
        <source>Project &amp;Panel</source>
        <translation>项目面板(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Open by Name…</source>
        <translation>按名称打开(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Find and Replace…</source>
        <translation>查找和替换(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Close Project</source>
        <translation>关闭项目(&amp;C)</translation>
    </message>
    <message>
        <source>New &amp;Level in the Project…</source>
        <translation>在项目中新建关卡(&amp;L)…</translation>
    </message>
    <message>
        <source>&amp;Build</source>
        <translation>生成(&amp;B)</translation>
    </message>
    <message>
        <source>Build &amp;Everything Again</source>
        <translation>全部重新生成(&amp;E)</translation>
    </message>
    <message>
        <source>Build on &amp;Save</source>
        <translation>保存时生成(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Targets…</source>
        <translation>目标(&amp;T)…</translation>
    </message>
    <message>
        <source>&amp;Duplicate…</source>
        <translation>创建副本(&amp;D)…</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>重命名(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Move to Trash…</source>
        <translation>移到回收站(&amp;M)…</translation>
    </message>
    <message>
        <source>S&amp;how Its Folder</source>
        <translation>显示所在文件夹(&amp;H)</translation>
    </message>
    <message>
        <source>Looking through %1</source>
        <translation>正在查看 %1</translation>
    </message>
    <message>
        <source>Make a project of %1?</source>
        <translation>是否将 %1 设为项目？</translation>
    </message>
    <message>
        <source>Make a Project</source>
        <translation>创建项目</translation>
    </message>
    <message>
        <source>Open by Name</source>
        <translation>按名称打开</translation>
    </message>
    <message>
        <source>Type part of a name</source>
        <translation>输入名称的一部分</translation>
    </message>
    <message>
        <source>A build reads the saved files.</source>
        <translation>生成时读取的是已保存的文件。</translation>
    </message>
    <message>
        <source>Drag: draw a box for a new level · Ctrl+drag: no snapping</source>
        <translation>拖动：框出新关卡 · Ctrl+拖动：不吸附</translation>
    </message>
    <message numerus="yes">
        <source>Move %n Level(s)</source>
        <translation>
            <numerusform>移动 %n 个关卡</numerusform>
        </translation>
    </message>
    <message>
        <source>Drag: arrange · Ctrl+drag: no snapping · Double-click: edit</source>
        <translation>拖动：排列 · Ctrl+拖动：不吸附 · 双击：编辑</translation>
    </message>
    <message>
        <source>Take Out of the World</source>
        <translation>移出世界</translation>
    </message>
    <message>
        <source>&amp;Edit the Level</source>
        <translation>编辑关卡(&amp;E)</translation>
    </message>
    <message>
        <source>Take &amp;Out of the World</source>
        <translation>移出世界(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Nudge</source>
        <translation>微移(&amp;N)</translation>
    </message>
    <message>
        <source>Draw a &amp;New Level</source>
        <translation>框出新关卡(&amp;N)</translation>
    </message>
    <message>
        <source>&quot;%1&quot; overlaps &quot;%2&quot;</source>
        <translation>“%1”与“%2”重叠</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has another grid or cell size than the world</source>
        <translation>“%1”的网格或单元格尺寸与世界不同</translation>
    </message>
    <message>
        <source>the world places &quot;%1&quot;, and there is no such level</source>
        <translation>世界中放置了“%1”，但没有此关卡</translation>
    </message>
    <message>
        <source>This project has no levels yet. Press N and draw a box to make one.</source>
        <translation>此项目还没有关卡。按 N 并拖出一个框即可创建。</translation>
    </message>
    <message>
        <source>%1 (not placed)</source>
        <translation>%1（未放置）</translation>
    </message>
    <message>
        <source>%1, %2 cells, not placed</source>
        <translation>%1，%2 格，未放置</translation>
    </message>
    <message>
        <source>%1, %2 cells at %3</source>
        <translation>%1，%2 格，位于 %3</translation>
    </message>
    <message>
        <source>The level, dressed by the learned rules</source>
        <translation>用学到的规则装饰后的关卡</translation>
    </message>
    <message>
        <source>Plain &amp;values</source>
        <translation>纯数值(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Tiles laid by hand</source>
        <translation>手工铺设的图块(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Replace the rules of &quot;%1&quot;</source>
        <translation>替换“%1”的规则(&amp;R)</translation>
    </message>
    <message>
        <source>Learn from Example</source>
        <translation>从示例学习</translation>
    </message>
    <message>
        <source>Use These Rules</source>
        <translation>使用这些规则</translation>
    </message>
    <message>
        <source>Learning…</source>
        <translation>正在学习…</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>图案</translation>
    </message>
    <message>
        <source>Not looked at</source>
        <translation>不检查</translation>
    </message>
    <message>
        <source>Must not be: %1</source>
        <translation>不得为：%1</translation>
    </message>
    <message>
        <source>Must be: %1</source>
        <translation>必须为：%1</translation>
    </message>
    <message>
        <source>a level has a limit of %1 layers</source>
        <translation>关卡的图层数上限为 %1</translation>
    </message>
    <message>
        <source>rules</source>
        <comment>a layer&apos;s name</comment>
        <translation>规则</translation>
    </message>
    <message>
        <source>%1. Paint on &quot;%2&quot; and the tiles follow.</source>
        <translation>%1。在“%2”上绘制，图块会随之更新。</translation>
    </message>
    <message>
        <source>Hide the Plain Colours</source>
        <translation>隐藏纯色</translation>
    </message>
    <message>
        <source>Sheets</source>
        <translation>精灵表</translation>
    </message>
    <message>
        <source>Sheets and rule files</source>
        <translation>精灵表和规则文件</translation>
    </message>
    <message>
        <source>Choose a Sheet for New Rules, or a Rule File</source>
        <translation>选择用于新规则的精灵表或规则文件</translation>
    </message>
    <message>
        <source>Add a Rules Layer</source>
        <translation>添加规则图层</translation>
    </message>
    <message>
        <source>First make an example: add a cell layer, drop a sheet on the legend, and lay its pieces over part of your level.</source>
        <translation>请先制作示例：添加单元格图层，将精灵表拖放到图例上，再把其切片铺在关卡的一部分上。</translation>
    </message>
    <message>
        <source>Convert to Plain Tiles</source>
        <translation>转换为普通图块</translation>
    </message>
    <message>
        <source>Take the rules out of %1?</source>
        <translation>是否从 %1 中移除规则？</translation>
    </message>
    <message>
        <source>This layer keeps their tiles. Other layers and levels with that legend lose them.</source>
        <translation>此图层会保留其图块。使用该图例的其他图层和关卡将失去这些图块。</translation>
    </message>
    <message>
        <source>the rules&apos; sheet cannot be read</source>
        <translation>无法读取规则的精灵表</translation>
    </message>
    <message>
        <source>Move the Rules to the Legend</source>
        <translation>将规则移入图例</translation>
    </message>
    <message>
        <source>no pieces yet</source>
        <translation>尚无切片</translation>
    </message>
    <message>
        <source>mirrored</source>
        <translation>镜像</translation>
    </message>
    <message>
        <source>Change a Rule</source>
        <translation>更改规则</translation>
    </message>
    <message>
        <source>Active</source>
        <translation>启用</translation>
    </message>
    <message>
        <source>Chance, %</source>
        <translation>概率 %</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>镜像</translation>
    </message>
    <message>
        <source>Left and right</source>
        <translation>左右</translation>
    </message>
    <message>
        <source>Up and down</source>
        <translation>上下</translation>
    </message>
    <message>
        <source>Same choice</source>
        <translation>相同选择</translation>
    </message>
    <message>
        <source>A mirrored pattern chooses the piece that the plain one would.</source>
        <translation>镜像图案会选择与原图案相同的切片。</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Keeps later rules from the cells that this one dresses.</source>
        <translation>后续规则不再作用于此规则已装饰的单元格。</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Every</source>
        <translation>每隔</translation>
    </message>
    <message>
        <source>Only in every Nth column and row.</source>
        <translation>仅作用于每第 N 列和第 N 行。</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>错位</translation>
    </message>
    <message>
        <source>Checker</source>
        <translation>交错</translation>
    </message>
    <message>
        <source>Shift rows</source>
        <translation>错开行</translation>
    </message>
    <message>
        <source>Shift columns</source>
        <translation>错开列</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>绘制</translation>
    </message>
    <message>
        <source>Opacity, %</source>
        <translation>不透明度 %</translation>
    </message>
    <message>
        <source>Pivot, %</source>
        <translation>轴心 %</translation>
    </message>
    <message>
        <source>The point of a stamp that lies on the cell.</source>
        <translation>图章上落在单元格处的点。</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Change a Group</source>
        <translation>更改分组</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>可选</translation>
    </message>
    <message>
        <source>The group applies only on the layers that switch it on.</source>
        <translation>该分组仅作用于启用它的图层。</translation>
    </message>
    <message>
        <source>Nothing fits</source>
        <translation>均不匹配</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>Outside</source>
        <translation>边界外</translation>
    </message>
    <message>
        <source>What the pattern finds beyond the level&apos;s edge.</source>
        <translation>图案在关卡边缘之外遇到的内容。</translation>
    </message>
    <message>
        <source>In patches</source>
        <translation>成片分布</translation>
    </message>
    <message>
        <source>Fineness</source>
        <translation>细密度</translation>
    </message>
    <message>
        <source>Octaves</source>
        <translation>倍频数</translation>
    </message>
    <message>
        <source>Patch seed</source>
        <translation>分布种子</translation>
    </message>
    <message>
        <source>Jitter from</source>
        <translation>抖动下限</translation>
    </message>
    <message>
        <source>Jitter to</source>
        <translation>抖动上限</translation>
    </message>
    <message>
        <source>Change the Rules&apos; Source</source>
        <translation>更改规则的来源</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Change the Seed</source>
        <translation>更改随机种子</translation>
    </message>
    <message>
        <source>Choose Anew</source>
        <translation>重新随机</translation>
    </message>
    <message>
        <source>Switch a Group</source>
        <translation>切换分组</translation>
    </message>
    <message>
        <source>Change the Rules&apos; Sheet</source>
        <translation>更改规则的精灵表</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a value nor the name of an entry.</source>
        <translation>“%1”既不是值，也不是条目的名称。</translation>
    </message>
    <message>
        <source>Change a Set</source>
        <translation>更改集合</translation>
    </message>
    <message>
        <source>Sets of values</source>
        <translation>值的集合</translation>
    </message>
    <message>
        <source>Remove a Set</source>
        <translation>移除集合</translation>
    </message>
    <message>
        <source>values, with commas</source>
        <translation>值，以逗号分隔</translation>
    </message>
    <message>
        <source>Remove the Set</source>
        <translation>移除该集合</translation>
    </message>
    <message>
        <source>New set</source>
        <translation>新建集合</translation>
    </message>
    <message>
        <source>A set needs a name of its own that starts with a letter.</source>
        <translation>集合需要以字母开头且不重复的名称。</translation>
    </message>
    <message>
        <source>its name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>All rules</source>
        <translation>所有规则</translation>
    </message>
    <message>
        <source>Click a piece to add it to the rule&apos;s choices or to take it away. Drag over several for a stamp.</source>
        <translation>单击切片可将其加入规则的备选或从中移除。拖过多个切片可组成图章。</translation>
    </message>
    <message>
        <source>Change a Rule&apos;s Pieces</source>
        <translation>更改规则的切片</translation>
    </message>
    <message>
        <source>Close the Rules Editor</source>
        <translation>关闭规则编辑器</translation>
    </message>
    <message>
        <source>New &amp;Rules Layer…</source>
        <translation>新建规则图层(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Learn from Example…</source>
        <translation>从示例学习(&amp;L)…</translation>
    </message>
    <message>
        <source>&amp;Edit Rules</source>
        <translation>编辑规则(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Move the Rules to the Legend</source>
        <translation>将规则移入图例(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Convert to Plain Tiles</source>
        <translation>转换为普通图块(&amp;C)</translation>
    </message>
    <message>
        <source>Add a Rule</source>
        <translation>添加规则</translation>
    </message>
    <message>
        <source>Duplicate the Rule</source>
        <translation>创建该规则的副本</translation>
    </message>
    <message>
        <source>Duplicate a Rule</source>
        <translation>创建规则副本</translation>
    </message>
    <message>
        <source>Remove the Rule</source>
        <translation>移除该规则</translation>
    </message>
    <message>
        <source>Move the Rule Up</source>
        <translation>上移规则</translation>
    </message>
    <message>
        <source>Move the Rule Down</source>
        <translation>下移规则</translation>
    </message>
    <message>
        <source>Rules dress plain cells in tiles while you paint. Write them, or lay some tiles by hand and have them learned.</source>
        <translation>规则会在您绘制时用图块装饰纯色单元格。可以自己编写，也可以手工铺设一些图块让程序学习。</translation>
    </message>
    <message>
        <source>Rules of</source>
        <translation>规则所属</translation>
    </message>
    <message>
        <source>The rule file cannot be read. Problems says why.</source>
        <translation>无法读取规则文件。原因见“问题”面板。</translation>
    </message>
    <message>
        <source>Edit Rules</source>
        <translation>编辑规则</translation>
    </message>
    <message>
        <source>Click a piece of the sheet to make the first rule.</source>
        <translation>单击精灵表中的切片以创建第一条规则。</translation>
    </message>
    <message>
        <source>Set: %1</source>
        <translation>集合：%1</translation>
    </message>
    <message>
        <source>Anything</source>
        <comment>but an empty cell</comment>
        <translation>任意非空</translation>
    </message>
    <message>
        <source>Remove a Rule</source>
        <translation>移除规则</translation>
    </message>
    <message>
        <source>Move a Rule</source>
        <translation>移动规则</translation>
    </message>
    <message>
        <source>Change a Pattern</source>
        <translation>更改图案</translation>
    </message>
    <message>
        <source>What a click on the pattern asks for</source>
        <translation>单击图案时要求的内容</translation>
    </message>
    <message>
        <source>Click a place of the pattern once to ask for this, and again to forbid it.</source>
        <translation>单击图案中的位置表示要求此项，再次单击表示禁止。</translation>
    </message>
    <message>
        <source>Size of the pattern</source>
        <translation>图案大小</translation>
    </message>
    <message>
        <source>When</source>
        <translation>条件</translation>
    </message>
    <message>
        <source>Put one of</source>
        <translation>放置其一</translation>
    </message>
    <message>
        <source>Resize a Pattern</source>
        <translation>调整图案大小</translation>
    </message>
    <message>
        <source>Changed: %1 · Failed: %2 · Unchanged: %3</source>
        <translation>已更改：%1 · 失败：%2 · 未更改：%3</translation>
    </message>
    <message>
        <source>File to write</source>
        <translation>要写入的文件</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>浏览(&amp;B)…</translation>
    </message>
    <message>
        <source>Making the preview…</source>
        <translation>正在生成预览…</translation>
    </message>
    <message>
        <source>Files of the export</source>
        <translation>导出的文件</translation>
    </message>
    <message>
        <source>Nothing would be written.</source>
        <translation>不会写入任何内容。</translation>
    </message>
    <message>
        <source>Too large for a preview.</source>
        <translation>过大，无法预览。</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>All; or a, b</source>
        <translation>全部；或 a, b</translation>
    </message>
    <message>
        <source>&amp;Folder:</source>
        <translation>文件夹(&amp;F)：</translation>
    </message>
    <message>
        <source>&amp;Choose…</source>
        <translation>选择(&amp;C)…</translation>
    </message>
    <message>
        <source>Folder for the Project</source>
        <translation>项目的文件夹</translation>
    </message>
    <message>
        <source>%1 becomes a project of its own, with levels, a legend and copies of the art.</source>
        <translation>%1 将成为独立的项目，包含关卡、图例和素材的副本。</translation>
    </message>
    <message>
        <source>Your files stay as they are. Whatever cannot be kept is listed afterwards.</source>
        <translation>您的文件保持原样。无法保留的内容会在之后列出。</translation>
    </message>
    <message>
        <source>Import from %1</source>
        <translation>从 %1 导入</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>%1 is not empty.</source>
        <translation>%1 不为空。</translation>
    </message>
    <message>
        <source>Files there that have the names of imported ones will be replaced, such as tilewright.json and legend.json.</source>
        <translation>其中与导入文件同名的文件将被替换，例如 tilewright.json 和 legend.json。</translation>
    </message>
    <message>
        <source>Choose Another</source>
        <translation>另选一个</translation>
    </message>
    <message>
        <source>Import Into It</source>
        <translation>导入其中</translation>
    </message>
    <message numerus="yes">
        <source>%n picture(s)</source>
        <translation>
            <numerusform>%n 张图片</numerusform>
        </translation>
    </message>
    <message>
        <source>Imported %1: %2</source>
        <translation>已导入 %1：%2</translation>
    </message>
    <message>
        <source>Nothing was imported. %1</source>
        <translation>未导入任何内容。%1</translation>
    </message>
    <message>
        <source>Importing %1</source>
        <translation>正在导入 %1</translation>
    </message>
    <message>
        <source>The import was cancelled, and nothing was written</source>
        <translation>导入已取消，未写入任何内容</translation>
    </message>
    <message>
        <source>All that can be imported</source>
        <translation>所有可导入的文件</translation>
    </message>
    <message>
        <source>These layers are read-only, and follow every save in your paint program. Import the file to paint them here.</source>
        <translation>这些图层是只读的，会随绘图软件中的每次保存而更新。导入该文件即可在此绘制。</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>导入…</translation>
    </message>
    <message>
        <source>Cave with rules</source>
        <translation>带规则的洞穴</translation>
    </message>
    <message>
        <source>Region map</source>
        <translation>区域地图</translation>
    </message>
    <message numerus="yes">
        <source>%1 (%n note(s), listed under Problems)</source>
        <translation>
            <numerusform>%1（%n 条说明，见“问题”面板）</numerusform>
        </translation>
    </message>
    <message>
        <source>Files of other editors</source>
        <translation>其他编辑器的文件</translation>
    </message>
    <message>
        <source>I&amp;mport from Tiled, LDtk or Aseprite…</source>
        <translation>从 Tiled、LDtk 或 Aseprite 导入(&amp;W)…</translation>
    </message>
    <message>
        <source>Select Same Art</source>
        <translation>选择相同素材</translation>
    </message>
    <message>
        <source>Select Same Group</source>
        <translation>选择相同分组</translation>
    </message>
    <message>
        <source>Replace With…</source>
        <translation>替换为…</translation>
    </message>
    <message>
        <source>Al&amp;ign</source>
        <translation>对齐(&amp;I)</translation>
    </message>
    <message>
        <source>Align Left Edges</source>
        <translation>左对齐</translation>
    </message>
    <message>
        <source>Align Centres in a Column</source>
        <translation>水平居中对齐</translation>
    </message>
    <message>
        <source>Align Right Edges</source>
        <translation>右对齐</translation>
    </message>
    <message>
        <source>Align Tops</source>
        <translation>顶端对齐</translation>
    </message>
    <message>
        <source>Align Centres in a Row</source>
        <translation>垂直居中对齐</translation>
    </message>
    <message>
        <source>Align Bottoms</source>
        <translation>底端对齐</translation>
    </message>
    <message>
        <source>Distribute Left to Right</source>
        <translation>横向分布</translation>
    </message>
    <message>
        <source>Distribute Top to Bottom</source>
        <translation>纵向分布</translation>
    </message>
    <message>
        <source>Move to the Trash</source>
        <translation>移到回收站</translation>
    </message>
    <message>
        <source>Not everything was moved to the trash</source>
        <translation>部分内容未移到回收站</translation>
    </message>
    <message>
        <source>Rename Art</source>
        <translation>重命名素材</translation>
    </message>
    <message>
        <source>Every tile that uses it is mended. Change the folders to move it to another group or pack.</source>
        <translation>使用它的所有图块都会被修正。更改文件夹可将其移到其他分组或素材包。</translation>
    </message>
    <message numerus="yes">
        <source>Renamed %1, and mended %n tile(s)</source>
        <translation>
            <numerusform>已重命名 %1，并修正 %n 个图块</numerusform>
        </translation>
    </message>
    <message>
        <source>Renamed %1</source>
        <translation>已重命名 %1</translation>
    </message>
    <message>
        <source>Made %1</source>
        <translation>已创建 %1</translation>
    </message>
    <message numerus="yes">
        <source>Made %n duplicate(s)</source>
        <translation>
            <numerusform>已创建 %n 个副本</numerusform>
        </translation>
    </message>
    <message>
        <source>New Folder</source>
        <translation>新建文件夹</translation>
    </message>
    <message>
        <source>It is made in %1.</source>
        <translation>将创建在 %1 中。</translation>
    </message>
    <message numerus="yes">
        <source>%n item(s)</source>
        <translation>
            <numerusform>%n 项</numerusform>
        </translation>
    </message>
    <message>
        <source>A tile&apos;s PNG goes with it.</source>
        <translation>图块的 PNG 会一并处理。</translation>
    </message>
    <message>
        <source>No tile uses this art.</source>
        <translation>没有图块使用此素材。</translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s) will miss this art and no longer build.</source>
        <translation>
            <numerusform>%n 个图块将缺少此素材而无法生成。</numerusform>
        </translation>
    </message>
    <message>
        <source>The Workbench is empty</source>
        <translation>Workbench 为空</translation>
    </message>
    <message>
        <source>Clear the Workbench?</source>
        <translation>是否清空 Workbench？</translation>
    </message>
    <message numerus="yes">
        <source>All that is on it, with %n tile(s), moves to the trash. The Tiles folder stays as it is.</source>
        <translation>
            <numerusform>其中的全部内容（含 %n 个图块）将移到回收站。Tiles 文件夹保持原样。</numerusform>
        </translation>
    </message>
    <message>
        <source>Cleared the Workbench</source>
        <translation>已清空 Workbench</translation>
    </message>
    <message>
        <source>Undoing</source>
        <translation>正在撤销</translation>
    </message>
    <message>
        <source>The files are as they were</source>
        <translation>文件已恢复原样</translation>
    </message>
    <message>
        <source>Not all was undone</source>
        <translation>部分内容未撤销</translation>
    </message>
    <message>
        <source>Undo This</source>
        <translation>撤销此操作</translation>
    </message>
    <message>
        <source>Art in the Library</source>
        <translation>素材库中的素材</translation>
    </message>
    <message>
        <source>Tiles and Folders</source>
        <translation>图块和文件夹</translation>
    </message>
    <message>
        <source>Where Used…</source>
        <translation>使用位置…</translation>
    </message>
    <message>
        <source>Unused Art…</source>
        <translation>未使用的素材…</translation>
    </message>
    <message>
        <source>Rename Art…</source>
        <translation>重命名素材…</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>重命名…</translation>
    </message>
    <message>
        <source>Duplicate Art</source>
        <translation>创建素材副本</translation>
    </message>
    <message>
        <source>Duplicate in Its Folder</source>
        <translation>在所在文件夹中创建副本</translation>
    </message>
    <message>
        <source>New Pack or Group…</source>
        <translation>新建素材包或分组…</translation>
    </message>
    <message>
        <source>New Folder…</source>
        <translation>新建文件夹…</translation>
    </message>
    <message>
        <source>Show Art in the File Manager</source>
        <translation>在文件管理器中显示素材</translation>
    </message>
    <message>
        <source>Show in the File Manager</source>
        <translation>在文件管理器中显示</translation>
    </message>
    <message>
        <source>Move Art to the Trash…</source>
        <translation>将素材移到回收站…</translation>
    </message>
    <message>
        <source>Move to the Trash…</source>
        <translation>移到回收站…</translation>
    </message>
    <message>
        <source>Clear Workbench…</source>
        <translation>清空 Workbench…</translation>
    </message>
    <message>
        <source>&amp;Search</source>
        <translation>搜索(&amp;S)</translation>
    </message>
    <message>
        <source>Double-click a tile to edit it; right-click for more</source>
        <translation>双击图块以编辑；右击查看更多</translation>
    </message>
    <message>
        <source>Open a User Data Folder</source>
        <translation>打开用户数据文件夹</translation>
    </message>
    <message>
        <source>this is not a User Data Folder</source>
        <translation>这不是用户数据文件夹</translation>
    </message>
    <message>
        <source>choose the folder that holds Elements or Grounds</source>
        <translation>请选择包含 Elements 或 Grounds 的文件夹</translation>
    </message>
    <message>
        <source>P&amp;ack</source>
        <translation>素材包(&amp;A)</translation>
    </message>
    <message>
        <source>Open a User Data Folder…</source>
        <translation>打开用户数据文件夹…</translation>
    </message>
    <message>
        <source>Replace it in all tiles of the User Data Folder</source>
        <translation>在用户数据文件夹的所有图块中替换</translation>
    </message>
    <message>
        <source>Reading the tiles</source>
        <translation>正在读取图块</translation>
    </message>
    <message>
        <source>this tile has a mistake, so it stays as it is</source>
        <translation>此图块有错误，因此保持原样</translation>
    </message>
    <message numerus="yes">
        <source>Replaced the art in the open tiles, and saved %n other(s)</source>
        <translation>
            <numerusform>已替换打开的图块中的素材，并保存另外 %n 个</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Use this for %n selected element(s):</source>
        <translation>
            <numerusform>对所选的 %n 个元素使用以下素材：</numerusform>
        </translation>
    </message>
    <message>
        <source>this art</source>
        <translation>此素材</translation>
    </message>
    <message>
        <source>No tile uses %1</source>
        <translation>没有图块使用 %1</translation>
    </message>
    <message>
        <source>Where Used</source>
        <translation>使用位置</translation>
    </message>
    <message numerus="yes">
        <source>%1 is in %n tile(s).</source>
        <translation>
            <numerusform>%1 用于 %n 个图块。</numerusform>
        </translation>
    </message>
    <message>
        <source>Every picture is used by some tile</source>
        <translation>每张图片都有图块在使用</translation>
    </message>
    <message>
        <source>Unused Art</source>
        <translation>未使用的素材</translation>
    </message>
    <message numerus="yes">
        <source>No saved tile uses %n picture(s). Scripts and variations may still pick them.</source>
        <translation>
            <numerusform>有 %n 张图片未被任何已保存的图块使用。脚本和变体仍可能选用它们。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Moved %n picture(s) to the trash</source>
        <translation>
            <numerusform>已将 %n 张图片移到回收站</numerusform>
        </translation>
    </message>
    <message>
        <source>Search the art</source>
        <translation>搜索素材</translation>
    </message>
    <message>
        <source>Kinds of art</source>
        <translation>素材种类</translation>
    </message>
    <message>
        <source>No art here yet. Drop PNG files on a tile&apos;s canvas to add them.</source>
        <translation>这里还没有素材。将 PNG 文件拖放到图块的画布上即可添加。</translation>
    </message>
    <message>
        <source>Search the tiles</source>
        <translation>搜索图块</translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s) found</source>
        <translation>
            <numerusform>找到 %n 个图块</numerusform>
        </translation>
    </message>
    <message>
        <source>Checking the tiles</source>
        <translation>正在检查图块</translation>
    </message>
    <message numerus="yes">
        <source>%n tile(s) cannot be built</source>
        <translation>
            <numerusform>%n 个图块无法生成</numerusform>
        </translation>
    </message>
    <message>
        <source>Leave Them Out</source>
        <translation>略去它们</translation>
    </message>
    <message>
        <source>Copy Them Too</source>
        <translation>一并复制</translation>
    </message>
    <message>
        <source>Automatic takes the layer of the group&apos;s other elements in this tile, or else in the pack.</source>
        <translation>“自动”会采用该分组其他元素在此图块中的图层，否则采用其在素材包中的图层。</translation>
    </message>
    <message>
        <source>Browse the User Data Folder</source>
        <translation>浏览用户数据文件夹</translation>
    </message>
    <message>
        <source>Nothing was exported</source>
        <translation>未导出任何内容</translation>
    </message>
    <message>
        <source>Keep the selected elements</source>
        <translation>保留所选元素</translation>
    </message>
    <message>
        <source>Elements that are selected or on a locked layer stay as they are.</source>
        <translation>已选中或位于锁定图层上的元素保持原样。</translation>
    </message>
    <message>
        <source>Every variation with these settings is in the folder already.</source>
        <translation>这些设置下的所有变体都已在文件夹中。</translation>
    </message>
    <message>
        <source>These settings give no more tiles that the folder lacks.</source>
        <translation>这些设置无法再生成文件夹中没有的图块。</translation>
    </message>
    <message>
        <source>All are written, unless you click the ones you want.</source>
        <translation>默认全部写入，也可单击选出所需的图块。</translation>
    </message>
    <message>
        <source>the layer &quot;%1&quot; has one of the colours, and this kind of file is never written to</source>
        <translation>图层“%1”含有其中一种颜色，而此类文件不会被写入</translation>
    </message>
    <message>
        <source>import it first</source>
        <translation>请先将其导入</translation>
    </message>
    <message>
        <source>saving this image would lose its further frames or its 16-bit colours</source>
        <translation>保存此图像会丢失其余的帧或 16 位颜色</translation>
    </message>
    <message>
        <source>save it as an ordinary PNG first</source>
        <translation>请先保存为普通 PNG</translation>
    </message>
    <message>
        <source>only a JSON legend can be changed</source>
        <translation>只有 JSON 图例可以更改</translation>
    </message>
    <message>
        <source>set &quot;legend&quot; in the project, or make one with &quot;tilewright-cli legend&quot;</source>
        <translation>请在项目中设置 &quot;legend&quot;，或用 &quot;tilewright-cli legend&quot; 创建</translation>
    </message>
    <message>
        <source>Use as Autotile</source>
        <translation>用于自动拼接</translation>
    </message>
    <message>
        <source>Give Them to the Type</source>
        <translation>将其赋予该类型</translation>
    </message>
    <message>
        <source>A placed %1 has the art and the role of its type, not those of the entry %2.</source>
        <translation>放置的 %1 使用其类型的素材和角色，而不是条目 %2 的。</translation>
    </message>
    <message>
        <source>Objects of a type</source>
        <translation>某类型的对象</translation>
    </message>
    <message>
        <source>Files that have it</source>
        <translation>包含它的文件</translation>
    </message>
    <message numerus="yes">
        <source>%1 to replace in %n file(s). Undo in the World view takes all of it back.</source>
        <translation>
            <numerusform>%n 个文件中有 %1 处待替换。在世界视图中撤销可全部还原。</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing in the project has it.</source>
        <translation>项目中没有内容包含它。</translation>
    </message>
    <message numerus="yes">
        <source>Replaced %1 in %n file(s).</source>
        <translation>
            <numerusform>已在 %n 个文件中替换 %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>Open your work</source>
        <translation>打开您的作品</translation>
    </message>
    <message>
        <source>A &amp;First Level in Ten Minutes</source>
        <translation>十分钟做出第一个关卡(&amp;F)</translation>
    </message>
    <message>
        <source>Linked</source>
        <translation>已连接</translation>
    </message>
    <message>
        <source>Square Types…</source>
        <translation>棋格类型…</translation>
    </message>
    <message>
        <source>Select Objects</source>
        <translation>选择对象</translation>
    </message>
    <message>
        <source>Place Objects</source>
        <translation>放置对象</translation>
    </message>
    <message>
        <source>Object Types…</source>
        <translation>对象类型…</translation>
    </message>
    <message>
        <source>Search in %1</source>
        <translation>在 %1 中搜索</translation>
    </message>
    <message>
        <source>it is read-only, or open in another program</source>
        <translation>文件为只读，或已在其他程序中打开</translation>
    </message>
    <message>
        <source>the scene of &quot;%1&quot; is not at %2, and Godot needs it to open the level</source>
        <translation>“%1”的场景不在 %2，而 Godot 需要它才能打开关卡</translation>
    </message>
    <message>
        <source>an object has keys of these names itself, so the fields end in _: %1</source>
        <translation>对象本身已有这些名称的键，因此字段以 _ 结尾：%1</translation>
    </message>
    <message>
        <source>print the cells smaller (--cell-mm)</source>
        <translation>请缩小打印的单元格（--cell-mm）</translation>
    </message>
    <message>
        <source>the export to %1 changes a tileset that this map uses too</source>
        <translation>导出到 %1 会更改此地图也在使用的图块集</translation>
    </message>
    <message>
        <source>export it again, under another name if it is for another engine</source>
        <translation>请重新导出它；若用于其他引擎，请换一个名称</translation>
    </message>
    <message>
        <source>Phaser would set these fields on the sprite itself, so they end in _: %1</source>
        <translation>Phaser 会把这些字段设置到精灵本身，因此它们以 _ 结尾：%1</translation>
    </message>
    <message>
        <source>the target is a source file of the game, not an export</source>
        <translation>目标是游戏的源文件，而不是导出文件</translation>
    </message>
    <message>
        <source>two targets would give their side files the same names, such as %1</source>
        <translation>两个目标会为其附属文件使用相同的名称，例如 %1</translation>
    </message>
    <message>
        <source>give each target a folder of its own</source>
        <translation>请为每个目标指定单独的文件夹</translation>
    </message>
    <message>
        <source>%1 is also used in %2.</source>
        <translation>%1 也用于 %2。</translation>
    </message>
    <message>
        <source>Their cells would no longer match the entry. To have them repainted, make this change in one of those levels.</source>
        <translation>它们的单元格将不再匹配该条目。如需重绘，请在其中一个关卡中进行此更改。</translation>
    </message>
    <message>
        <source>Cells were repainted for them, and are saved too. To drop both, undo that first.</source>
        <translation>单元格已随之重绘，也会一并保存。如需全部放弃，请先撤销该步骤。</translation>
    </message>
    <message>
        <source>The cells in %1 cannot be repainted.</source>
        <translation>无法重绘 %1 中的单元格。</translation>
    </message>
    <message>
        <source>Aseprite and OpenRaster files are only read. Change the colour in the program that made them.</source>
        <translation>Aseprite 和 OpenRaster 文件只能读取。请在创建它们的程序中更改颜色。</translation>
    </message>
    <message>
        <source>Repaint the Others</source>
        <translation>重绘其余部分</translation>
    </message>
    <message>
        <source>Its cells were repainted for a change of %1, which another tab keeps. Without them, it will have unknown colours.</source>
        <translation>其单元格已因 %1 的更改而重绘，而另一个标签页仍保留该更改。若不保存，它将含有未知颜色。</translation>
    </message>
    <message numerus="yes">
        <source>%n page(s)</source>
        <translation>
            <numerusform>%n 页</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has different edits in %2 and %3.</source>
        <translation>%1 在 %2 和 %3 中有不同的编辑。</translation>
    </message>
    <message>
        <source>Save That of %1</source>
        <translation>保存 %1 的版本</translation>
    </message>
    <message>
        <source>The legend also serves %1, whose markers keep the old colour.</source>
        <translation>该图例也用于 %1，其标记将保留旧颜色。</translation>
    </message>
    <message>
        <source>%1 is now a placed object, so its cells no longer have the value %2.</source>
        <translation>%1 现在是放置的对象，因此其单元格不再具有值 %2。</translation>
    </message>
    <message>
        <source>Only one can be saved. The other level&apos;s edits of it are lost once its tab closes.</source>
        <translation>只能保存其中一个。另一个关卡对它的编辑会在其标签页关闭后丢失。</translation>
    </message>
</context>
<context>
    <name>tw::OrderDialog</name>
    <message>
        <source>Arrange Pieces</source>
        <translation>排列切片</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Your sheet</source>
        <translation>您的精灵表</translation>
    </message>
    <message>
        <source>Drag each piece of your sheet onto its shape, or click the pieces one after another. The dots show which neighbours join.</source>
        <translation>将精灵表的每个切片拖到对应形状上，或依次单击各切片。圆点表示与哪些相邻格拼接。</translation>
    </message>
    <message>
        <source>Layout:</source>
        <translation>布局：</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>标准</translation>
    </message>
    <message>
        <source>GameMaker&apos;s 47</source>
        <translation>GameMaker 47 块</translation>
    </message>
    <message>
        <source>7x7 Blob</source>
        <translation>7x7 Blob</translation>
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
        <source>&amp;Margin</source>
        <translation>边距(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Spacing</source>
        <translation>间距(&amp;S)</translation>
    </message>
</context>
</TS>
