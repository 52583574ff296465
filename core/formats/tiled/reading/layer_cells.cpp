#include "core/formats/tiled/reading/layer_cells.h"

#include "core/base/tr.h"
#include "core/base/unpack.h"

#include <QtEndian>

#include <algorithm>

namespace tw::tiled {
namespace {

/// A chunk of an infinite map, or all of a finite layer.
struct CellBlock {
    Node node;
    QRect box;
    std::vector<quint32> cells;
};

std::vector<CellBlock> blocksOfLayer(Node layer)
{
    std::vector<CellBlock> blocks;
    const auto add = [&](Node node, QPoint corner) {
        const QSize size(node.integer("width"), node.integer("height"));
        if (!size.isEmpty())
            blocks.push_back({node, QRect(corner, size), {}});
    };
    const auto bounded = [](int cells) { return std::clamp(cells, -(1 << 28), 1 << 28); };
    for (const Node chunk : layer.list("chunks"))
        add(chunk, {bounded(chunk.integer("x")), bounded(chunk.integer("y"))});
    if (!layer.has("chunks"))
        add(layer, {});
    return blocks;
}

/// Returns why it cannot be read, or nothing.
QString unpackBase64Cells(const std::string &text, const QString &compression, std::vector<quint32> &cells)
{
    const QByteArray bytes = QByteArray::fromBase64(QByteArray::fromRawData(text.data(), std::ssize(text)));
    if (bytes.isEmpty() && !QByteArray::fromStdString(text).trimmed().isEmpty())
        return Tr::tr("a layer's data holds something other than tile numbers");
    const std::span out(reinterpret_cast<char *>(cells.data()), cells.size() * sizeof(quint32));
    if (compression.isEmpty() || bytes.isEmpty()) {
        cells.resize(bytes.size() / sizeof(quint32));
        qFromLittleEndian<quint32>(bytes.constData(), std::ssize(cells), cells.data());
        return {};
    }
    if (compression != u"zlib" && compression != u"gzip" && compression != u"zstd")
        return Tr::tr("the compression \"%1\" is not known").arg(compression);
    // Tiled tells gzip from zlib by content, so some writers never noticed that they name the wrong one.
    const Packing packing = compression == u"zstd"         ? Packing::Zstd
                            : bytes.startsWith("\x1f\x8b") ? Packing::Gzip
                                                           : Packing::Zlib;
    if (!unpackExactly(packing, bytes, out))
        return Tr::tr("its data is damaged, or does not unpack to the limit that its size sets, %n tiles", nullptr,
                      static_cast<int>(cells.size()));
    qFromLittleEndian<quint32>(cells.data(), std::ssize(cells), cells.data());
    return {};
}

Status unpackBlock(CellBlock &block, Node layer, Document &map)
{
    const size_t count = static_cast<size_t>(block.box.width()) * block.box.height();
    const Json &data = block.node["data"].json();
    QString cause;
    if (data.is_string()) {
        block.cells.resize(count);
        cause = unpackBase64Cells(data.get_ref<const std::string &>(), layer.text("compression"), block.cells);
    } else if (data.is_number_unsigned() && data.get<size_t>() < map.cellLists.size()) {
        block.cells = std::move(map.cellLists[data.get<size_t>()]);
    }
    for (const Json &item : block.node.list("data")) {
        const double number = item.is_number() ? item.get<double>() : -0x1p40;
        // Some writers store the flags as a sign.
        if (number < -0x1p31 || number >= 0x1p32)
            cause = Tr::tr("a layer's data holds something other than tile numbers");
        else
            block.cells.push_back(static_cast<quint32>(static_cast<qint64>(number)));
    }
    if (cause.isEmpty() && !block.cells.empty() && block.cells.size() != count)
        cause = Tr::tr("it has %1 tiles, but its size is %2x%3")
                    .arg(block.cells.size())
                    .arg(block.box.width())
                    .arg(block.box.height());
    if (!cause.isEmpty())
        return fail(map.path, layer.line(),
                    Tr::tr("the layer \"%1\" cannot be read: %2").arg(layer.text("name"), cause));
    return {};
}

} // namespace

QRect extentOfTileLayer(Node layer)
{
    QRect extent;
    for (const CellBlock &block : blocksOfLayer(layer))
        extent |= block.box;
    return extent;
}

qint64 unpackedSizeOfTileLayer(Node layer)
{
    qint64 cells = 0;
    for (const CellBlock &block : blocksOfLayer(layer))
        cells = std::min(cells + qint64{block.box.width()} * block.box.height(), limits::mapBytes);
    return 4 * cells;
}

Result<CellImage> readTileLayer(Node layer, const QRect &area, Document &map, TilePalette &palette, Progress &progress)
{
    std::vector<CellBlock> waiting = blocksOfLayer(layer);
    if (!layer.has("width") && !layer.has("chunks"))
        waiting = {{layer, area, {}}};
    for (CellBlock &block : waiting)
        TW_TRY(unpackBlock(block, layer, map));
    std::erase_if(waiting, [](const CellBlock &block) { return block.cells.empty(); });
    std::ranges::stable_sort(waiting, {}, [](const CellBlock &block) { return block.box.top(); });
    auto next = waiting.begin();
    std::vector<const CellBlock *> crossed;
    RasterBuilder builder(area.size());
    for (int y = area.top(); y <= area.bottom(); ++y) {
        TW_TRY(progress.check());
        for (; next != waiting.end() && next->box.top() <= y; ++next)
            crossed.push_back(&*next);
        std::erase_if(crossed, [y](const CellBlock *block) { return block->box.bottom() < y; });
        const std::span<Sample> row = builder.nextRow();
        std::ranges::fill(row, 0);
        for (const CellBlock *block : crossed) {
            const QRect part = block->box & area;
            if (!part.isEmpty())
                std::copy_n(&block->cells[static_cast<size_t>(y - block->box.top()) * block->box.width() + part.left() -
                                          block->box.left()],
                            part.width(), &row[part.left() - area.left()]);
        }
        palette.paint(row.first(area.width()));
        builder.commitRow();
        progress.advance();
    }
    return CellImage{.info = {.size = area.size(), .hasAlpha = true}, .cells = builder.take()};
}

} // namespace tw::tiled
