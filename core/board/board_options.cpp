#include "core/board/board_options.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "core/legend/color_key.h"

namespace tw {
namespace {

QStringList anchorWords()
{
    return {"top-left", "center"};
}

QStringList routeWords()
{
    return {"open", "loop", "scan", "order"};
}

QString keywordOf(const Json &value)
{
    return value.is_structured() ? QString() : displayText(value).trimmed().toLower();
}

std::optional<int> wholeNumberOf(const Json &value, int low, int high)
{
    bool isNumber = false;
    const double number = keywordOf(value).toDouble(&isNumber);
    return isNumber ? wholeNumber(number, low, high) : std::nullopt;
}

/// An array's items, or the parts of a text between commas.
QStringList itemsOf(const Json &value)
{
    QStringList items;
    if (value.is_array()) {
        for (const Json &item : value)
            items << displayText(item);
    } else if (!keywordOf(value).isEmpty()) {
        for (const QString &part : displayText(value).split(','))
            items << part.trimmed();
    }
    return items;
}

QString setSwitch(bool &option, const Json &value)
{
    option = keywordOf(value) == "true";
    return option || value.is_null() || keywordOf(value) == "false" ? QString() : expectedBoolean();
}

template <typename Choice, typename Option>
QString setChoice(Option &option, const Json &value, const QStringList &words)
{
    const qsizetype index = words.indexOf(keywordOf(value));
    option = index < 0 ? Option() : static_cast<Choice>(index);
    return index >= 0 || value.is_null() ? QString() : Tr::tr("expected one of: %1").arg(words.join(", "));
}

template <typename Value>
QString setOptional(std::optional<Value> &option, const std::optional<Value> &parsed, const Json &value,
                    const QString &expected)
{
    option = parsed;
    return parsed || value.is_null() ? QString() : expected;
}

QString addField(BoardOptions &options, const QString &name, const QString &sourceText)
{
    const std::optional<FieldSource> source = FieldSource::parse(sourceText);
    if (name.isEmpty() || !source)
        return Tr::tr("expected NAME=SOURCE, where a source is r, g, b, a, a digit such as r100, r10 or r1, or a%");
    if (name == "x" || name == "y")
        return Tr::tr("x and y are the position, and cannot be fields");
    if (options.field(name))
        return Tr::tr("the field \"%1\" is given twice").arg(name);
    constexpr int mostFields = 64;
    if (std::ssize(options.fields) == mostFields)
        return Tr::tr("there are more fields than the limit of %1").arg(mostFields);
    options.fields.push_back({name, *source});
    return {};
}

QString setFields(BoardOptions &options, const Json &value)
{
    options.fields.clear();
    QString refusal;
    if (value.is_object()) {
        for (auto item = value.begin(); item != value.end() && refusal.isEmpty(); ++item)
            refusal = addField(options, QString::fromStdString(item.key()), keywordOf(item.value()));
    } else if (!value.is_null()) {
        const QStringList items = itemsOf(value);
        for (auto item = items.begin(); item != items.end() && refusal.isEmpty(); ++item)
            refusal = addField(options, item->section('=', 0, 0).trimmed(), item->section('=', 1).trimmed());
    }
    return refusal;
}

QString setScanOption(ScanOptions &scan, const QString &name, const Json &value)
{
    if (name == "background")
        return setOptional(scan.background, colorFromJson(value), value, expectedColor());
    if (name == "tolerance") {
        return setOptional(scan.tolerance, keywordOf(value) == "auto" ? autoTolerance : wholeNumberOf(value, 0, 255),
                           value, Tr::tr("expected auto, or a whole number from 0 to 255"));
    }
    if (name == "lines")
        return setOptional(scan.lines, colorFromJson(value), value, expectedColor());
    if (name == "pixels" || name == "regions")
        return setSwitch(name == "pixels" ? scan.pixels : scan.regions, value);
    const std::optional<int> area = value.is_null() ? 1 : wholeNumberOf(value, 0, limits::imagePixels);
    scan.minArea = std::max(area.value_or(1), 1);
    return area ? QString() : Tr::tr("expected a whole number from %1 to %2").arg(0).arg(limits::imagePixels);
}

QString setOption(BoardOptions &options, const QString &name, const Json &value)
{
    if (name == "anchor")
        return setChoice<Anchor>(options.anchor, value, anchorWords());
    if (name == "route")
        return setChoice<RouteKind>(options.route, value, routeWords());
    if (name == "fields")
        return setFields(options, value);
    if (name == "start" || name == "end") {
        (name == "start" ? options.startFollows : options.endFollows) = {};
        return setOptional(name == "start" ? options.start : options.end, pointFromJson(value), value, expectedPoint());
    }
    if (name == "ids")
        return setSwitch(options.ids, value);
    if (name == "off_path") {
        options.offPath = value.is_null() ? std::nullopt : std::optional(itemsOf(value));
        return value.is_object() ? Tr::tr("expected a list of types") : QString();
    }
    if (name == "size" || name == "reverse" || name == "unpadded")
        return setSwitch(name == "size"      ? options.withSize
                         : name == "reverse" ? options.reverse
                                             : options.unpadded,
                         value);
    return setScanOption(options.scan, name, value);
}

} // namespace

QStringList boardOptionNames()
{
    return {"background", "tolerance", "pixels",   "min_area", "anchor", "size", "fields", "route",
            "start",      "reverse",   "off_path", "unpadded", "end",    "ids",  "lines",  "regions"};
}

QString setBoardOption(BoardOptions &options, const QString &name, const Json &value)
{
    Q_ASSERT(boardOptionNames().contains(name));
    BoardOptions changed = options;
    QString refusal = setOption(changed, name, value);
    if (refusal.isEmpty())
        options = std::move(changed);
    return refusal;
}

Json boardOptionFields(const BoardOptions &options)
{
    Json fields = Json::object();
    const ScanOptions &scan = options.scan;
    if (scan.background)
        fields["background"] = exactColorText(*scan.background).toStdString();
    if (scan.tolerance)
        fields["tolerance"] = *scan.tolerance == autoTolerance ? Json("auto") : Json(*scan.tolerance);
    if (scan.pixels)
        fields["pixels"] = true;
    if (scan.minArea > 1)
        fields["min_area"] = scan.minArea;
    if (scan.lines)
        fields["lines"] = exactColorText(*scan.lines).toStdString();
    if (scan.regions)
        fields["regions"] = true;
    if (options.ids)
        fields["ids"] = true;
    if (options.anchor != Anchor::TopLeft)
        fields["anchor"] = anchorWords()[static_cast<int>(options.anchor)].toStdString();
    if (options.withSize)
        fields["size"] = true;
    for (const Field &field : options.fields)
        fields["fields"][field.name.toStdString()] = field.source.toString().toStdString();
    if (options.route)
        fields["route"] = routeWords()[static_cast<int>(*options.route)].toStdString();
    if (options.start)
        fields["start"] = pointToJson(*options.start);
    if (options.end)
        fields["end"] = pointToJson(*options.end);
    if (options.reverse)
        fields["reverse"] = true;
    if (options.offPath) {
        Json &types = fields["off_path"] = Json::array();
        for (const QString &type : *options.offPath)
            types.push_back(type.toStdString());
    }
    if (options.unpadded)
        fields["unpadded"] = true;
    return fields;
}

std::optional<QRgb> colorFromJson(const Json &value)
{
    const std::optional<ColorKey> key = ColorKey::parse(keywordOf(value));
    return key && !key->isIndex() && !key->isPattern() ? std::optional(key->color()) : std::nullopt;
}

QString exactColorText(QRgb color)
{
    const QString digits = QString::number(color << 8 | color >> 24, 16).rightJustified(8, '0');
    return qAlpha(color) == 255 ? digits.left(6) : digits;
}

std::optional<QPoint> pointFromJson(const Json &value)
{
    const QStringList parts = itemsOf(value);
    if (parts.size() != 2)
        return {};
    const auto x = wholeNumberOf(parts[0].toStdString(), -limits::coordinate, limits::coordinate);
    const auto y = wholeNumberOf(parts[1].toStdString(), -limits::coordinate, limits::coordinate);
    return x && y ? std::optional(QPoint(*x, *y)) : std::nullopt;
}

Json pointToJson(QPoint point)
{
    return Json::array({point.x(), point.y()});
}

QString expectedColor()
{
    return Tr::tr("expected a colour as rrggbb or rrggbbaa");
}

QString expectedPoint()
{
    return Tr::tr("expected x and y as whole numbers, within the limit of 1,000,000");
}

QString expectedBoolean()
{
    return Tr::tr("expected true or false");
}

} // namespace tw
