#include "ui/board/panels/board_properties.h"

#include "core/base/files/paths.h"
#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/board/board_options.h"
#include "core/image/image_reader.h"
#include "ui/common/dialogs.h"
#include "ui/legend/legend_switch.h"

#include <QApplication>

namespace tw {
namespace {

QString changeOption(BoardDocument &document, const QString &label, const QString &name, const Json &value)
{
    Board after = document.board();
    QString refusal = setBoardOption(after.options, name, value);
    // These are about the squares as they lie now.
    if (name == "start" || name == "end" || name == "ids") {
        BoardEdit edit = document.beginEdit();
        setBoardOption(edit.options(), name, value);
        after = edit.finish();
    }
    document.edit(Tr::tr("Change %1").arg(label), after, {}, value.is_number() ? name : QString());
    return refusal;
}

/// Makes the rows for a board's options, each set by its key in a board file.
class OptionRows {
public:
    explicit OptionRows(BoardDocument &document) : m_document(document), m_options(document.board().options) {}

    void addRoute(Properties &rows) const
    {
        const QStringList kinds{Tr::tr("Shortest path"), Tr::tr("Loop"), Tr::tr("Reading order"),
                                Tr::tr("By order field")};
        const auto setKind = [&document = m_document](int kind) {
            Board after = document.board();
            after.options.route = static_cast<RouteKind>(kind);
            document.edit(Tr::tr("Change %1").arg(Tr::tr("Route")), after);
        };
        const auto placeText = [this](std::optional<QPoint> place) {
            const QPoint now = m_document.result().fit.map(place.value_or(QPoint()));
            return place ? QString("%1, %2").arg(now.x()).arg(now.y()) : QString();
        };
        rows.insert(rows.end(),
                    {Property::choice(Tr::tr("Route"), static_cast<int>(m_options.routeKind()), kinds, setKind),
                     text(Tr::tr("Start"), "start", placeText(m_options.start))
                         .withBlank(Tr::tr("Automatic"))
                         .withTip(Tr::tr("The route starts at the square nearest to this x, y")),
                     text(Tr::tr("End"), "end", placeText(m_options.end))
                         .withBlank(Tr::tr("Automatic"))
                         .withTip(Tr::tr("An open route ends at the square nearest to this x, y")),
                     Property::flag(Tr::tr("Reverse"), m_options.reverse,
                                    [&document = m_document](bool reversed) { setReversed(document, reversed); }),
                     text(Tr::tr("Off the path"), "off_path", m_options.offPath.value_or(QStringList()).join(", "))
                         .withBlank(Tr::tr("No types"))
                         .withTip(Tr::tr("Types of square that lie beside the track, such as: house, shop"))});
    }

    void addDetection(Properties &rows) const
    {
        const ScanOptions &scan = m_options.scan;
        const QString tolerance = !scan.tolerance                    ? QString()
                                  : *scan.tolerance == autoTolerance ? "auto"
                                                                     : QString::number(*scan.tolerance);
        const auto setArea = [&document = m_document](int area) {
            changeOption(document, Tr::tr("Smallest area"), "min_area", area);
        };
        rows.insert(
            rows.end(),
            {Property::heading(Tr::tr("Detection")),
             flag(Tr::tr("Regions"), "regions", scan.regions)
                 .withTip(Tr::tr("Read a map in which each colour is a country or a province")),
             text(Tr::tr("Lines"), "lines", scan.lines ? exactColorText(*scan.lines) : QString())
                 .withBlank(Tr::tr("None"))
                 .withTip(Tr::tr("The colour of a drawn track, or of the borders between regions, as rrggbb")),
             text(Tr::tr("Background"), "background", scan.background ? exactColorText(*scan.background) : QString())
                 .withBlank(exactColorText(m_document.solver().scan().background))
                 .withTip(Tr::tr("The colour that is no marker, as rrggbb. Left empty, it is found by itself.")),
             text(Tr::tr("Tolerance"), "tolerance", tolerance)
                 .withBlank(m_document.solver().scan().estimatedColors ? "auto" : "0")
                 .withTip(Tr::tr("How far a channel may be from the background: 0 to 255, or auto for a lossy image")),
             Property::integer(Tr::tr("Smallest area"), scan.minArea, 1, limits::imagePixels, setArea)
                 .withTip(Tr::tr("Markers of fewer pixels are dropped as specks")),
             flag(Tr::tr("Single pixels"), "pixels", scan.pixels)
                 .withTip(Tr::tr("Make every marker pixel a square of its own"))});
    }

    void addOutput(Properties &rows) const
    {
        QStringList fields;
        for (const Field &field : m_options.fields)
            fields << field.name + '=' + field.source.toString();
        const auto setAnchor = [&document = m_document](int anchor) {
            BoardEdit edit = document.beginEdit();
            edit.setAnchor(static_cast<Anchor>(anchor));
            document.edit(Tr::tr("Change %1").arg(Tr::tr("Anchor")), edit.finish());
        };
        rows.insert(
            rows.end(),
            {Property::heading(Tr::tr("Output")),
             Property::choice(Tr::tr("Anchor"), static_cast<int>(m_options.anchor),
                              {Tr::tr("Top left"), Tr::tr("Centre")}, setAnchor)
                 .withTip(Tr::tr("Which point of a marker is its position")),
             text(Tr::tr("Fields"), "fields", fields.join(", "))
                 .withBlank(Tr::tr("None"))
                 .withTip(Tr::tr("Numbers to read from the colour, such as: type=r, toll=g10, order=a%")),
             flag(Tr::tr("Ids"), "ids", m_document.board().hasIds())
                 .enabledIf(m_options.ids || !m_document.board().hasIds())
                 .withTip(Tr::tr("Give each square an id that stays with it. Links and fields always do.")),
             flag(Tr::tr("Sizes"), "size", m_options.withSize).withTip(Tr::tr("Add each marker's width and height")),
             flag(Tr::tr("Unpadded"), "unpadded", m_options.unpadded)
                 .withTip(Tr::tr("Drop the leading zeros of hex types"))});
    }

private:
    [[nodiscard]] Property text(const QString &label, const QString &name, const QString &value) const
    {
        return Property::checkedText(label, value, [&document = m_document, label, name](const QString &typed) {
            return changeOption(document, label, name, typed.trimmed().isEmpty() ? Json() : Json(typed.toStdString()));
        });
    }

    [[nodiscard]] Property flag(const QString &label, const QString &name, bool value) const
    {
        return Property::flag(
            label, value, [&document = m_document, label, name](bool on) { changeOption(document, label, name, on); });
    }

    BoardDocument &m_document;
    const BoardOptions &m_options;
};

void addBoardFiles(Properties &rows, BoardDocument &document)
{
    const auto image = [&document](const QString &label, QString Board::*member) {
        return Property::path(label, document.board().*member, boardImageFilters(),
                              [&document, member](const QString &path) { setBoardImage(document, member, path); })
            .withBlank(Tr::tr("None"));
    };
    rows.insert(
        rows.end(),
        {Property::heading(Tr::tr("Files")), image(Tr::tr("Point map"), &Board::pointMap),
         image(Tr::tr("Backdrop"), &Board::backdrop),
         Property::path(Tr::tr("Legend"), document.board().legend, legendFilters(), [&document](const QString &path) {
             setBoardLegend(document, path);
         }).withBlank(Tr::tr("None"))});
}

} // namespace

Properties boardProperties(BoardDocument &document)
{
    Properties rows;
    const OptionRows options(document);
    if (!document.board().options.scan.regions)
        options.addRoute(rows);
    if (!document.board().pointMap.isEmpty())
        options.addDetection(rows);
    options.addOutput(rows);
    addBoardFiles(rows, document);
    return rows;
}

void setBoardImage(BoardDocument &document, QString Board::*image, const QString &path)
{
    Board after = document.board();
    after.*image = canonicalPath(path);
    document.edit(Tr::tr("Change %1").arg(image == &Board::pointMap ? Tr::tr("Point map") : Tr::tr("Backdrop")), after);
}

void setBoardLegend(BoardDocument &document, const QString &path)
{
    document.notices().close("legend");
    const auto use = [&] {
        if (const Status used = document.useLegend(path); !used)
            document.notices().show(Notice::of("legend", used.error()));
    };
    // Nothing is discarded for the sake of a legend that cannot be read.
    if (const auto chosen = LegendDocument::open(document.workspace(), path);
        path.isEmpty() || (chosen && *chosen != document.legendDocument()))
        leaveLegend(QApplication::activeWindow(), document, document.legendDocument(), use);
    else
        use();
}

void setReversed(BoardDocument &document, bool reversed)
{
    Board after = document.board();
    after.options.reverse = reversed;
    document.edit(Tr::tr("Reverse Route"), after);
}

QStringList boardImageFilters()
{
    QStringList patterns;
    for (const QString &extension : imageExtensions() + layeredImageExtensions())
        patterns << "*." + extension;
    return {fileFilter(Tr::tr("Images"), patterns)};
}

} // namespace tw
