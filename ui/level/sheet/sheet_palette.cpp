#include "ui/level/sheet/sheet_palette.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/level/cells/cell_samples.h"
#include "core/level/cells/raster_operations.h"
#include "ui/fields/field_properties.h"
#include "ui/legend/play_properties.h"
#include "ui/level/level_editor.h"
#include "ui/level/sheet/sheet_picker.h"

#include <QBoxLayout>
#include <QRegularExpression>

namespace tw {
namespace {

bool picksPieces(const LegendEntry *entry)
{
    return entry != nullptr && entry->sheet && entry->key.isPattern() && entry->autotile == Autotile::None;
}

QString animationText(const std::vector<SheetPiece::Frame> &frames)
{
    QStringList parts;
    for (const SheetPiece::Frame &frame : frames)
        parts << QString("%1:%2").arg(frame.piece).arg(frame.milliseconds);
    return parts.join(", ");
}

/// A frame without a time lasts as long as the one before.
std::optional<std::vector<SheetPiece::Frame>> animationOfText(const QString &text, int pieces)
{
    static const QRegularExpression frame(R"(^(\d{1,9})(?::(\d{1,7}))?$)");
    static const QRegularExpression gap("[,;\\s]+");
    std::vector<SheetPiece::Frame> frames;
    int milliseconds = 150;
    for (const QString &part : text.split(gap, Qt::SkipEmptyParts)) {
        const QRegularExpressionMatch match = frame.match(part);
        milliseconds = match.hasCaptured(2) ? match.captured(2).toInt() : milliseconds;
        if (!match.hasMatch() || match.captured(1).toInt() >= pieces || milliseconds < 1)
            return {};
        frames.push_back({match.captured(1).toInt(), milliseconds});
    }
    return frames;
}

void editSheetPieces(LegendControls &controls, const QString &text, const std::vector<int> &numbers,
                     const std::function<void(SheetPiece &)> &change)
{
    controls.editChosen(text, [&](LegendEntry &entry) {
        for (const int number : entry.sheet ? numbers : std::vector<int>()) {
            change(entry.sheet->pieces[number]);
            if (entry.sheet->pieces[number] == SheetPiece())
                entry.sheet->pieces.erase(number);
        }
    });
}

} // namespace

SheetPalette::SheetPalette(LevelEditor &editor)
    : m_editor(editor), m_picker(new SheetPicker), m_reading(editor.workspace().jobs())
{
    m_picker->setObjectName("sheet");
    m_picker->setToolTip(Tr::tr("Click a piece, or drag a block, to paint with it. Ctrl and the wheel zoom."));
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 0, 4, 2);
    layout->addWidget(m_picker);
    connect(m_picker, &SheetPicker::picked, this, &SheetPalette::stampBlock);
    connect(&editor.legend(), &LegendControls::changed, this, &SheetPalette::followLegend);
    connect(&editor, &LevelEditor::stampChanged, this, &SheetPalette::followLegend);
    connect(&editor.level(), &Document::changed, this, [this](const Change &change) {
        if (change.kind == Change::Kind::Art)
            followLegend();
    });
    hide();
}

void SheetPalette::followLegend()
{
    const LegendControls &legend = m_editor.legend();
    const LegendArtPtr &art = m_editor.level().legendOf(m_editor.level().cellLayer()).art().art();
    const int index = legend.chosenIndex();
    const bool hasSheet = picksPieces(legend.chosen()) && index < std::ssize(art->entries);
    if (!hasSheet || art->entries[index].variations == 0) {
        // While a changed cut is loading, the sheet stays.
        setVisible(hasSheet && !isHidden());
        return;
    }
    const ArtFile &file = art->pieces[art->entries[index].firstPiece].file;
    if (std::exchange(m_version, file.version) != file.version) {
        m_picture = {};
        m_reading.start(
            {}, [cache = art->cache, file](Progress &) { return cache->image(file.path, file.version); },
            [this](const Result<QImage> &picture) {
                m_picture = picture.value_or(QImage());
                showPicture();
                m_editor.refreshProperties();
            });
    }
    showPicture();
    show();
}

void SheetPalette::showPicture()
{
    const LegendControls &legend = m_editor.legend();
    const LegendEntry *entry = legend.chosen();
    if (!picksPieces(entry))
        return;
    const SheetCut &cut = *entry->sheet;
    const SheetGrid grid{entry->frame.value_or(m_picture.rect()) & m_picture.rect(),
                         cut.size.isValid() ? cut.size : m_editor.level().cellGrid().cell, cut.margin, cut.spacing};
    m_picker->setSheet(m_picture, grid);
    if (m_editor.context().options.stamp || grid.count() == 0)
        return;
    const Matcher &matcher = *legend.document()->matcher();
    const ColorKey key = legend.keyToPaint();
    const Match match{.color = key.color(legend.patternFill()),
                      .index = key.isIndex() ? static_cast<int>(key.bits) : -1};
    const int piece = matcher.pieceOf(legend.chosenIndex(), match).number;
    m_picker->setBlock({piece % grid.layout().width(), piece / grid.layout().width(), 1, 1});
}

void SheetPalette::stampBlock()
{
    LevelDocument &level = m_editor.level();
    LegendControls &legend = m_editor.legend();
    const QRect block = m_picker->block();
    const int columns = m_picker->grid().layout().width();
    ImageInfo info = level.cells().info;
    Raster cells(block.size(), 0);
    Raster shape(block.size(), 0);
    for (int y = 0; y < block.height(); ++y) {
        const CellSet row(QRect(0, y, block.width(), 1));
        std::vector<std::optional<Sample>> samples;
        samples.reserve(block.width());
        for (int x = 0; x < block.width(); ++x)
            samples.push_back(sampleForPiece(info, *legend.document()->matcher(), legend.chosenIndex(),
                                             {(block.y() + y) * columns + block.x() + x}, legend.patternFill()));
        cells.edit(row, [&](const Span &part, std::span<Sample> out) {
            for (int x = part.left; x < part.right; ++x)
                out[x - part.left] = samples[x].value_or(0);
        });
        shape.edit(row, [&](const Span &part, std::span<Sample> out) {
            for (int x = part.left; x < part.right; ++x)
                out[x - part.left] = samples[x] ? 1 : 0;
        });
    }
    const CellSet mask = cellsWhere(shape, shape.rect(), [](Sample inside) { return inside != 0; });
    if (mask.isEmpty()) {
        level.notices().show(
            {"paint", Notice::Tone::Information,
             Tr::tr("No colour of %1 picks this piece. Widen its key.").arg(legend.chosen()->label())});
        return;
    }
    if (const QString tool = m_editor.toolId();
        tool == "level.eraser" || tool == "level.picker" || tool == "level.select" || tool == "level.wand")
        m_editor.chooseTool("level.brush");
    m_picker->setBlock(block);
    const LegendEntry &entry = *legend.chosen();
    // One piece of an entry with `??` is a number in its channels, which leaves the others alone.
    if (block.size() == QSize(1, 1) && entry.key.wildcards != 0) {
        m_editor.setStamp({});
        legend.setPatternFill(info.colorOf(cells.at({0, 0})));
    } else {
        m_editor.setStamp(Cutting{info, {cells, mask}});
    }
    m_editor.refreshProperties();
}

int SheetPalette::pickedPiece() const
{
    return m_picker->block().y() * m_picker->grid().layout().width() + m_picker->block().x();
}

Properties SheetPalette::properties() const
{
    LegendControls &controls = m_editor.legend();
    if (!picksPieces(controls.chosen()))
        return {};
    const SheetCut &cut = *controls.chosen()->sheet;
    const auto recut = [&controls](const std::function<void(SheetCut &)> &change) {
        const auto edit = [&change](LegendEntry &entry) {
            if (entry.sheet)
                change(*entry.sheet);
        };
        controls.editChosen(Tr::tr("Change the Sheet's Cut"), edit, "cut");
    };
    const QSize size = cut.size.isValid() ? cut.size : m_editor.level().cellGrid().cell;
    Properties rows = pieceProperties();
    rows.insert(
        rows.begin(),
        {Property::heading(Tr::tr("Sheet")),
         Property::point(Tr::tr("Piece size"), {size.width(), size.height()}, 1, limits::imageSide,
                         [recut](QPoint to) { recut([to](SheetCut &sheet) { sheet.size = {to.x(), to.y()}; }); }),
         Property::integer(Tr::tr("Margin"), cut.margin, 0, limits::imageSide,
                           [recut](int to) { recut([to](SheetCut &sheet) { sheet.margin = to; }); }),
         Property::integer(Tr::tr("Spacing"), cut.spacing, 0, limits::imageSide,
                           [recut](int to) { recut([to](SheetCut &sheet) { sheet.spacing = to; }); })});
    return rows;
}

Properties SheetPalette::pieceProperties() const
{
    LegendControls &controls = m_editor.legend();
    const QRect block = m_picker->block();
    if (isHidden() || block.isEmpty())
        return {};
    std::vector<int> numbers;
    for (int y = block.top(); y <= block.bottom(); ++y) {
        for (int x = block.left(); x <= block.right(); ++x)
            numbers.push_back(y * m_picker->grid().layout().width() + x);
    }
    const std::map<int, SheetPiece> &pieces = controls.chosen()->sheet->pieces;
    const SheetPiece first = pieces.contains(pickedPiece()) ? pieces.at(pickedPiece()) : SheetPiece();
    Properties rows = roleProperties(
        first.role,
        [&controls, numbers](const PlayRole &role) {
            editSheetPieces(controls, Tr::tr("Change Role"), numbers, [&](SheetPiece &piece) { piece.role = role; });
        },
        true);
    rows.insert(rows.begin(), Property::heading(numbers.size() == 1 ? Tr::tr("Piece %1").arg(pickedPiece())
                                                                    : Tr::tr("%n piece(s)", nullptr,
                                                                             static_cast<int>(numbers.size()))));
    const auto animate = [&controls, number = pickedPiece()](const std::vector<SheetPiece::Frame> &frames) {
        editSheetPieces(controls, Tr::tr("Change Animation"), {number},
                        [&](SheetPiece &piece) { piece.animation = frames; });
    };
    if (numbers.size() > 1) {
        rows.push_back(Property::button(Tr::tr("Animate the First with These"), [animate, numbers] {
            std::vector<SheetPiece::Frame> frames;
            frames.reserve(numbers.size());
            for (const int number : numbers)
                frames.push_back({number, 150});
            animate(frames);
        }));
        return rows;
    }
    const auto setText = [animate, count = m_picker->grid().count()](const QString &text) {
        const auto frames = animationOfText(text, count);
        if (frames)
            animate(*frames);
        return frames ? QString()
                      : Tr::tr("write pieces from 0 to %1 with milliseconds, as in 4:150, 5:150").arg(count - 1);
    };
    rows.push_back(Property::checkedText(Tr::tr("Animation"), animationText(first.animation), setText)
                       .withBlank(Tr::tr("None"))
                       .withTip(Tr::tr("Pieces with their milliseconds, as in 4:150, 5:150")));
    const auto editFields = [&controls, numbers](const QString &text, const FieldOwners::Change &change) {
        editSheetPieces(controls, text, numbers, [&](SheetPiece &piece) { change(piece.properties); });
    };
    std::ranges::move(
        fieldProperties(
            {{}, {first.properties}, controls.legend().path, editFields, [](std::string_view) { return false; }}),
        std::back_inserter(rows));
    return rows;
}

} // namespace tw
