#include "core/formats/tiled/reading/tmx_parser.h"

#include "core/base/tr.h"

#include <QBuffer>
#include <QXmlStreamReader>

#include <algorithm>

namespace tw::tiled {
namespace {

class TmxParser {
public:
    TmxParser(QXmlStreamReader &xml, Document &document) : m_xml(xml), m_document(document) {}

    /// The element at which the reader stands, with all inside it.
    Json element(int depth)
    {
        const QString name = m_xml.name().toString();
        Json node = attributes();
        if (depth > limits::nesting)
            m_xml.raiseError(limits::nestingError({}, 0).cause);
        if (name == u"data" || name == u"chunk") {
            readCells(node, depth);
            return node;
        }
        QString text;
        while (nextInside()) {
            if (m_xml.isCharacters() && (name == u"property" || name == u"text")) {
                text += m_xml.text();
            } else if (m_xml.isStartElement()) {
                const std::string childName = m_xml.name().toString().toStdString();
                adopt(node, name, childName, element(depth + 1));
            }
        }
        if (name == u"text" || (name == u"property" && !node.contains("value")))
            node[name == u"text" ? "text" : "value"] = text.toStdString();
        return node;
    }

private:
    bool nextInside() { return m_xml.readNext() != QXmlStreamReader::EndElement && !m_xml.hasError(); }

    Json attributes()
    {
        Json node = Json::object();
        const QXmlStreamAttributes all = m_xml.attributes();
        node.get_ref<Json::object_t &>().reserve(all.size() + 2);
        for (const QXmlStreamAttribute &each : all)
            appendMember(node, each.qualifiedName().toString().toStdString(), each.value().toString().toStdString());
        appendMember(node, Node::lineKey, m_xml.lineNumber());
        return node;
    }

    void readCells(Json &node, int depth)
    {
        if (m_xml.name() == u"data")
            m_isBase64 = Node(node).text("encoding") == u"base64";
        std::string base64;
        std::vector<quint32> cells;
        while (nextInside()) {
            const QStringView text = m_xml.text();
            if (m_xml.isCharacters() && m_isBase64) {
                base64 += text.toLatin1().toStdString();
            } else if (m_xml.isCharacters()) {
                if (cells.empty())
                    cells.reserve(text.count(',') + 1);
                if (!appendCellNumbers(std::u16string_view(text.utf16(), text.size()), cells))
                    m_xml.raiseError(Tr::tr("a layer's data holds something other than tile numbers"));
            } else if (m_xml.isStartElement() && m_xml.name() == u"chunk") {
                add(node, "chunks", element(depth + 1));
            } else if (m_xml.isStartElement()) {
                cells.push_back(m_xml.attributes().value("gid").toUInt());
                m_xml.skipCurrentElement();
            }
        }
        node["data"] = m_isBase64 ? Json(std::move(base64)) : Json(m_document.cellLists.size());
        if (!m_isBase64)
            m_document.cellLists.push_back(std::move(cells));
    }

    static void add(Json &node, const char *key, Json item)
    {
        Json &list = node[key];
        if (!list.is_array())
            list = Json::array();
        list.push_back(std::move(item));
    }

    static void move(Json &from, const char *key, Json &to, const char *newKey)
    {
        if (from.contains(key))
            to[newKey] = std::move(from[key]);
    }

    static Json pointsOf(Node shape)
    {
        Json points = Json::array();
        for (const QString &pair : shape.text("points").simplified().split(' ', Qt::SkipEmptyParts))
            points.push_back({{"x", pair.section(',', 0, 0).toDouble()}, {"y", pair.section(',', 1).toDouble()}});
        return points;
    }

    /// Puts a child where Tiled's JSON has it.
    static void adopt(Json &node, const QString &name, const std::string &childName, Json child)
    {
        const auto isAny = [&](std::initializer_list<std::string_view> names) {
            return std::ranges::count(names, childName) > 0;
        };
        if (isAny({"layer", "objectgroup", "imagelayer", "group"}) && name != u"tile") {
            child["type"] = childName == "layer" ? "tilelayer" : childName;
            add(node, "layers", std::move(child));
        } else if (isAny({"tileset", "object", "tile", "property", "item", "frame", "wangset", "terrain"}) &&
                   name != u"template") {
            add(node,
                name == u"map" || name == u"objectgroup" || name == u"tileset" ? (childName + 's').c_str() : "items",
                std::move(child));
        } else if (isAny({"properties", "animation", "wangsets", "terraintypes"})) {
            move(child, "items", node, childName == "terraintypes" ? "terrains" : childName.c_str());
        } else if (childName == "data") {
            for (const char *key : {"encoding", "compression", "chunks", "data"})
                move(child, key, node, key);
        } else if (childName == "image") {
            move(child, "source", node, "image");
            move(child, "trans", node, "transparentcolor");
            move(child, "data", node, "imagedata");
        } else if (isAny({"polygon", "polyline"})) {
            node[childName] = pointsOf(child);
        } else {
            node[childName] = isAny({"ellipse", "point", "capsule"}) ? Json(true) : std::move(child);
        }
    }

    QXmlStreamReader &m_xml;
    Document &m_document;
    bool m_isBase64 = false;
};

} // namespace

Status parseTmx(const QByteArray &bytes, bool isUtf8, Document &document)
{
    // From a device, the reader decodes a block at a time.
    QBuffer buffer;
    buffer.setData(bytes);
    buffer.open(QIODevice::ReadOnly);
    QXmlStreamReader xml;
    if (isUtf8)
        xml.addData(QString::fromUtf8(bytes));
    else
        xml.setDevice(&buffer);
    // Entities are for attacks only: Tiled writes none, and a small file could swell past every limit.
    while (!xml.atEnd() && xml.readNext() != QXmlStreamReader::StartElement) {
        if (xml.isDTD() && !xml.entityDeclarations().isEmpty())
            xml.raiseError(Tr::tr("XML entities are not read"));
    }
    if (!xml.hasError())
        document.root = TmxParser(xml, document).element(0);
    if (xml.hasError())
        return fail(document.path, static_cast<int>(xml.lineNumber()),
                    Tr::tr("the XML cannot be read: %1").arg(xml.errorString()));
    return {};
}

} // namespace tw::tiled
