#include "core/image/layered/layered_decoder.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/image/layered/aseprite_cels.h"

#include <algorithm>
#include <map>

namespace tw::codecs {
namespace {

/// Reads fields one after another. Past the end they are zero, and `ranOut` is set.
struct AsepriteFields {
    QByteArrayView left;
    bool ranOut = false;

    QByteArrayView take(qint64 count)
    {
        ranOut |= count < 0 || count > left.size();
        const QByteArrayView taken = ranOut ? QByteArrayView() : left.first(count);
        left = left.sliced(taken.size());
        return taken;
    }
    template <typename Number>
    Number number()
    {
        const QByteArrayView bytes = take(sizeof(Number));
        return ranOut ? Number{} : qFromLittleEndian<Number>(bytes.data());
    }
    int byte() { return number<quint8>(); }
    int word() { return number<quint16>(); }
    quint32 dword() { return number<quint32>(); }
    QString text() { return QString::fromUtf8(take(word())); }
};

class AsepriteDecoder : public LayeredDecoder {
public:
    using LayeredDecoder::LayeredDecoder;

private:
    enum Chunk {
        OldPalette = 4,
        OldestPalette = 0x11,
        LayerChunk = 0x2004,
        CelChunk = 0x2005,
        Palette = 0x2019,
        Tileset = 0x2023
    };
    enum HeaderFlag { LayersHaveOpacity = 1, GroupsHaveOpacity = 2 };
    enum LayerFlag { Visible = 1, Background = 8, Reference = 64 };
    enum LayerKind { Pixels, Group, TileMap };
    enum CelKind { Raw, Linked, Packed, Tiles };

    struct Listed {
        StackLayer layer;
        int depth = 0;
        quint32 tileset = 0;
        int lift = 0; ///< Its cel's z-index.
        std::optional<AsepriteCel> cel;
        bool hasTiles = false;
    };

    Status readLayers() override
    {
        m_info.format = ImageFormat::Aseprite;
        constexpr qint64 headerSize = 128;
        if (!holds(0, headerSize))
            return truncated();
        TW_TRY(setSize(little<quint16>(8), little<quint16>(10)));
        const int frames = little<quint16>(6);
        const int depth = little<quint16>(12);
        if (frames == 0 || (depth != 8 && depth != 16 && depth != 32))
            return damagedHeader();
        m_pixelBytes = depth / 8;
        m_flags = little<quint32>(14);
        m_clear = depth == 8 ? bytes()[28] : 0;
        m_info.animated = frames > 1;
        AsepriteFields file{QByteArrayView(content()).sliced(headerSize)};
        for (int frame = 0; frame < frames; ++frame) {
            const QByteArrayView chunks = file.take(qint64{file.dword()} - 4);
            if (file.ranOut)
                return truncated();
            if (frame == 0)
                TW_TRY(readFrame({chunks}));
        }
        if (depth == 8 && m_palette.empty())
            return damaged(Tr::tr("a required chunk is missing"));
        if (depth == 8)
            m_info.palette = m_palette;
        for (Listed &listed : m_listed)
            TW_TRY(attachCel(listed));
        size_t next = 0;
        m_layers = layersAt(0, next);
        return {};
    }

    Status readFrame(AsepriteFields frame)
    {
        const bool isFrame = frame.word() == 0xF1FA;
        const quint32 oldCount = frame.word();
        frame.take(4);
        const quint32 newCount = frame.dword();
        if (!isFrame || frame.ranOut)
            return damagedHeader();
        for (quint32 left = newCount != 0 ? newCount : oldCount; left > 0; --left) {
            const qint64 at = frame.left.data() - content().constData();
            AsepriteFields chunk{frame.take(qint64{frame.dword()} - 4)};
            const bool isSound = readChunk(chunk.word(), chunk);
            if (!isSound || chunk.ranOut)
                return damaged(Tr::tr("the chunk at byte %1 is not valid").arg(at));
            if (!m_listed.empty() && m_listed.back().depth > limits::nesting)
                return fail(limits::nestingError(file(), 0));
        }
        return {};
    }

    bool readChunk(int kind, AsepriteFields &chunk)
    {
        if (kind == LayerChunk)
            return readLayer(chunk);
        if (kind == CelChunk)
            return readCel(chunk);
        if (kind == Tileset)
            return readTileset(chunk);
        if (kind == Palette)
            readPalette(chunk);
        else if ((kind == OldPalette || kind == OldestPalette) && !m_hasNewPalette)
            readOldPalette(chunk, kind == OldPalette ? 8 : 6);
        return true;
    }

    void setColor(qint64 index, QRgb color)
    {
        if (index >= 256)
            return;
        m_palette.resize(std::max<size_t>(m_palette.size(), index + 1), qRgb(0, 0, 0));
        m_palette[index] = color;
    }

    void readPalette(AsepriteFields &chunk)
    {
        if (!std::exchange(m_hasNewPalette, true))
            m_palette.clear();
        chunk.dword();
        const qint64 first = chunk.dword();
        const qint64 last = chunk.dword();
        chunk.take(8);
        for (qint64 index = first; index <= last && !chunk.ranOut; ++index) {
            const bool isNamed = (chunk.word() & 1) != 0;
            const std::array rgba{chunk.byte(), chunk.byte(), chunk.byte(), chunk.byte()};
            setColor(index, qRgba(rgba[0], rgba[1], rgba[2], rgba[3]));
            if (isNamed)
                chunk.text();
        }
    }

    void readOldPalette(AsepriteFields &chunk, int bits)
    {
        const auto level = [&] { return toByte(chunk.byte() & ((1 << bits) - 1), bits); };
        qint64 index = 0;
        for (int packets = chunk.word(); packets > 0 && !chunk.ranOut; --packets) {
            index += chunk.byte();
            const int count = chunk.byte();
            for (int left = count == 0 ? 256 : count; left > 0; --left) {
                const std::array rgb{level(), level(), level()};
                setColor(index++, qRgb(rgb[0], rgb[1], rgb[2]));
            }
        }
    }

    bool readLayer(AsepriteFields &chunk)
    {
        Listed listed;
        StackLayer &layer = listed.layer;
        const int flags = chunk.word();
        const int kind = chunk.word();
        listed.depth = chunk.word();
        chunk.take(4);
        const int blendMode = chunk.word();
        const int opacity = chunk.byte();
        chunk.take(3);
        layer.name = chunk.text();
        layer.isGroup = kind == Group;
        layer.isBackground = (flags & Background) != 0;
        // A reference layer is there to trace, and is never exported.
        layer.visible = (flags & (Visible | Reference)) == Visible;
        const bool isComposed = !layer.isGroup || (m_flags & GroupsHaveOpacity) != 0;
        layer.blendsNormally = blendMode == 0 || !isComposed;
        if ((m_flags & (layer.isGroup ? GroupsHaveOpacity : LayersHaveOpacity)) != 0 && !layer.isBackground)
            layer.opacity = opacity / 255.0;
        if (kind == TileMap)
            listed.tileset = chunk.dword();
        const int deepest = m_listed.empty() ? 0 : m_listed.back().depth + (m_listed.back().layer.isGroup ? 1 : 0);
        m_listed.push_back(std::move(listed));
        return kind <= TileMap && m_listed.back().depth <= deepest;
    }

    bool readCel(AsepriteFields &chunk)
    {
        const size_t index = chunk.word();
        if (index >= m_listed.size() || m_listed[index].layer.isGroup)
            return false;
        Listed &listed = m_listed[index];
        AsepriteCel cel;
        cel.corner.setX(chunk.number<qint16>());
        cel.corner.setY(chunk.number<qint16>());
        listed.layer.opacity *= chunk.byte() / 255.0;
        const int kind = chunk.word();
        listed.lift = chunk.number<qint16>();
        chunk.take(5);
        // A link leads to an earlier frame, of which the first has none.
        if (kind == Linked)
            return true;
        cel.block.columns = chunk.word();
        cel.block.rows = chunk.word();
        cel.block.isPacked = kind != Raw;
        cel.block.itemBytes = kind == Tiles ? chunk.word() / 8 : m_pixelBytes;
        listed.hasTiles = kind == Tiles;
        if (kind == Tiles) {
            for (quint32 &mask : cel.masks)
                mask = chunk.dword();
            chunk.take(10);
        }
        cel.block.stored = chunk.left.toByteArray();
        listed.cel = cel;
        return kind <= Tiles && cel.block.itemBytes >= 1 && cel.block.itemBytes <= 4;
    }

    bool readTileset(AsepriteFields &chunk)
    {
        enum Flag { External = 1, Embedded = 2, ZeroIsEmpty = 4 };
        const quint32 id = chunk.dword();
        const quint32 flags = chunk.dword();
        const qint64 count = std::min<qint64>(chunk.dword(), limits::mapBytes + 1);
        const QSize tile{chunk.word(), chunk.word()};
        chunk.take(16);
        chunk.text();
        chunk.take((flags & External) != 0 ? 8 : 0);
        if ((flags & Embedded) != 0)
            m_tilesets[id] = {
                {chunk.take(chunk.dword()).toByteArray(), true, tile.width(), count * tile.height(), m_pixelBytes},
                tile,
                (flags & ZeroIsEmpty) != 0};
        return !tile.isEmpty();
    }

    Status attachCel(Listed &listed)
    {
        if (!listed.cel)
            return {};
        AsepriteCel &cel = *listed.cel;
        const QString &name = listed.layer.name;
        if (listed.hasTiles) {
            const auto found = m_tilesets.find(listed.tileset);
            if (found == m_tilesets.end())
                return damaged(Tr::tr("the tileset of the layer \"%1\" is not in it").arg(name));
            cel.tileset = found->second;
            const QRect box = cel.boxOn(m_info.size);
            TW_TRY(unpacksTo(cel.tileset->pixels.size() + qint64{box.width()} * box.height() * m_pixelBytes));
        }
        TW_TRY(unpacksTo(cel.block.size()));
        listed.layer.load = [cel, canvas = m_info.size, clear = m_clear,
                             fault =
                                 damaged(Tr::tr("the layer \"%1\" cannot be unpacked").arg(name))]() -> Result<Cel> {
            std::optional<Cel> unpacked = cel.unpacked(canvas, clear);
            return unpacked ? Result<Cel>(std::move(*unpacked)) : fault;
        };
        return {};
    }

    /// A cel's z-index moves it past that many layers of the whole list, so a group that changes nothing is dissolved.
    void collect(int depth, size_t &next, bool visible, std::map<std::pair<qint64, int>, StackLayer> &byOrder)
    {
        while (next < m_listed.size() && m_listed[next].depth == depth) {
            const auto index = static_cast<qint64>(next);
            Listed &listed = m_listed[next++];
            StackLayer &layer = listed.layer;
            layer.visible &= visible;
            if (layer.isGroup && layer.opacity == 1 && layer.blendsNormally) {
                collect(depth + 1, next, layer.visible, byOrder);
                continue;
            }
            layer.children = layersAt(depth + 1, next);
            byOrder.emplace(std::pair(index + listed.lift, listed.lift), std::move(layer));
        }
    }

    std::vector<StackLayer> layersAt(int depth, size_t &next)
    {
        std::map<std::pair<qint64, int>, StackLayer> byOrder;
        collect(depth, next, true, byOrder);
        std::vector<StackLayer> layers;
        layers.reserve(byOrder.size());
        for (auto &[order, layer] : byOrder)
            layers.push_back(std::move(layer));
        return layers;
    }

    int m_pixelBytes = 0;
    quint32 m_flags = 0;
    bool m_hasNewPalette = false;
    std::vector<QRgb> m_palette;
    std::vector<Listed> m_listed;
    std::map<quint32, AsepriteTileset> m_tilesets;
};

} // namespace

std::unique_ptr<Decoder> asepriteDecoder(const QByteArray &bytes, const QString &file)
{
    return bytes.mid(4, 2) == "\xE0\xA5" ? std::make_unique<AsepriteDecoder>(bytes, file) : nullptr;
}

} // namespace tw::codecs
