#include "core/legend/keys/key_reader.h"

#include "core/base/limits.h"
#include "core/base/tr.h"

namespace tw {
namespace {

constexpr int mostPixels = limits::imageSide;

} // namespace

QString KeyReader::wholeNumberInto(int &field, int low, int high) const
{
    const std::optional<int> read = wholeNumber(value, low, high);
    if (!read)
        return Tr::tr("\"%1\" must be a whole number from %2 to %3").arg(name).arg(low).arg(high);
    field = *read;
    return {};
}

QString KeyReader::wordInto(int &index, const QStringList &words, int firstNew) const
{
    const QString written = displayText(value).trimmed().toLower();
    const qsizetype found = words.indexOf(written);
    if (found < 0)
        return Tr::tr("\"%1\" must be one of: %2, and not \"%3\"")
            .arg(name, (version < 2 ? words.mid(0, firstNew) : words).join(", "), written.left(40));
    if (found >= firstNew && version < 2)
        return Tr::tr("\"%1\" is new in version 2 of legends").arg(written) + "; " + version2Remedy();
    index = static_cast<int>(found);
    return {};
}

QString KeyReader::real(std::optional<double> &field) const
{
    if (!value.is_number())
        return Tr::tr("\"%1\" must be a number").arg(name);
    field = value.get<double>();
    return {};
}

QString KeyReader::text(QString &field) const
{
    if (!value.is_string())
        return Tr::tr("\"%1\" must be text in quotes").arg(name);
    field = displayText(value);
    return {};
}

QString KeyReader::flag(bool &field) const
{
    if (!value.is_boolean())
        return Tr::tr("\"%1\" must be true or false").arg(name);
    field = value.get<bool>();
    return {};
}

QString KeyReader::table(Json &field) const
{
    if (!value.is_object())
        return Tr::tr("\"%1\" must hold named values, in braces").arg(name);
    field = value;
    return {};
}

QString KeyReader::key(std::optional<ColorKey> &field) const
{
    field = ColorKey::parse(displayText(value), version);
    return field ? QString() : badKeyCause(displayText(value));
}

QString KeyReader::color(std::optional<QRgb> &field) const
{
    const std::optional<ColorKey> read = ColorKey::parse(displayText(value));
    if (!read || !read->isExactColor())
        return Tr::tr("\"%1\" must be a colour, as rrggbb").arg(name);
    field = read->color();
    return {};
}

std::vector<int> KeyReader::numbers(size_t count, int low, int high) const
{
    if (!value.is_array() || value.size() != count)
        return {};
    std::vector<int> all;
    for (const Json &item : value) {
        const std::optional<int> read = wholeNumber(item, low, high);
        if (!read)
            return {};
        all.push_back(*read);
    }
    return all;
}

QString KeyReader::size(std::optional<QSize> &field) const
{
    const std::vector<int> read = numbers(2, 1, mostPixels);
    if (read.empty())
        return Tr::tr("\"%1\" must be [width, height] in whole pixels, up to the limit of %2")
            .arg(name)
            .arg(mostPixels);
    field = QSize(read[0], read[1]);
    return {};
}

QString KeyReader::offset(QPoint &field) const
{
    const std::vector<int> read = numbers(2, -limits::coordinate, limits::coordinate);
    if (read.empty())
        return Tr::tr("\"%1\" must be [x, y] in whole pixels, up to the limit of %2").arg(name).arg(limits::coordinate);
    field = QPoint(read[0], read[1]);
    return {};
}

QString KeyReader::frame(std::optional<QRect> &field) const
{
    const std::vector<int> read = numbers(4, 0, mostPixels);
    if (read.empty() || read[2] == 0 || read[3] == 0)
        return Tr::tr("\"frame\" must be [x, y, width, height] in whole pixels");
    field = QRect(read[0], read[1], read[2], read[3]);
    return {};
}

QString badKeyCause(const QString &key)
{
    return Tr::tr("\"%1\" is not a colour key").arg(key.left(80));
}

QString badKeyRemedy()
{
    return Tr::tr("use rrggbb, rrggbbaa, a palette index or \"transparent\"");
}

QString version2Remedy()
{
    return Tr::tr("set \"version\": 2 in the legend to turn that on");
}

} // namespace tw
