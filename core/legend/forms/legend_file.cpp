#include "core/legend/forms/legend_file.h"

#include "core/base/files/paths.h"
#include "core/base/text_file.h"
#include "core/base/tr.h"
#include "core/legend/forms/legend_json.h"
#include "core/legend/forms/legend_palette.h"
#include "core/legend/forms/legend_php.h"
#include "core/legend/forms/legend_table.h"

#include <QFileInfo>

namespace tw {
namespace {

bool isPaletteLegend(const QString &path)
{
    return hasEnding(path, u".gpl") || hasEnding(path, u".pal") || hasEnding(path, u".hex");
}

bool isTableLegend(const QString &path)
{
    return hasEnding(path, u".csv") || hasEnding(path, u".tsv");
}

} // namespace

Result<Legend> readLegend(const QString &path, Diagnostics &warnings)
{
    return readTextBytes(path).and_then([&](const QByteArray &bytes) { return decodeLegend(bytes, path, warnings); });
}

Result<Legend> decodeLegend(QByteArrayView bytes, const QString &path, Diagnostics &warnings)
{
    if (isPaletteLegend(path) && bytes.startsWith("RIFF"))
        return fail(path, Tr::tr("this is a binary RIFF palette"), Tr::tr("save it as a JASC, GIMP or hex palette"));
    const Result<TextFile> file =
        isPaletteLegend(path) || isTableLegend(path) ? decodeText(bytes, path) : decodeLegacyText(bytes, path);
    TW_TRY(file);
    append(warnings, file->notes);
    return parseLegend(file->text, path, warnings);
}

Result<Legend> parseLegend(const QString &text, const QString &path, Diagnostics &warnings)
{
    if (isPaletteLegend(path))
        return parseLegendPalette(text, path, warnings);
    if (isTableLegend(path))
        return parseLegendTable(text, path, warnings);
    if (isPhpLegend(path) || QStringView(text).trimmed().startsWith(u"<?"))
        return parseLegendPhp(text, path, warnings);
    return parseLegendJson(text, path, &warnings);
}

QByteArray legendText(const Legend &legend, const QString &target, Diagnostics &warnings)
{
    if (isPhpLegend(target))
        return legendPhpText(legend, target, warnings);
    if (hasEnding(target, u".gpl"))
        return gimpPaletteText(legend, target, warnings);
    return legendJsonText(target.isEmpty() ? legend : legend.movedTo(target));
}

bool isPhpLegend(const QString &path)
{
    return hasEnding(path, u".php");
}

bool isReadOnlyLegend(const QString &path)
{
    return isPhpLegend(path) || isPaletteLegend(path) || isTableLegend(path);
}

Status checkLegendForm(const QString &target)
{
    if (isReadOnlyLegend(target) && !isPhpLegend(target) && !hasEnding(target, u".gpl"))
        return fail(target, Tr::tr("a legend cannot be written in this form"),
                    Tr::tr("end the name in .json, .php or .gpl"));
    return {};
}

QStringList legendCandidates(const QString &imagePath)
{
    const QString folder = QFileInfo(imagePath).path();
    QStringList candidates{joinPath(folder, "legend.json"), "config.php", joinPath(folder, "config.php")};
    candidates.removeDuplicates();
    return candidates;
}

Result<QString> findLegend(const QString &imagePath)
{
    for (const QString &candidate : legendCandidates(imagePath)) {
        if (QFileInfo(candidate).isFile())
            return candidate;
    }
    return fail(imagePath, Tr::tr("there is no legend.json or config.php for this image"),
                Tr::tr("name a legend with -c, or make one with \"tilewright-cli legend\""));
}

} // namespace tw
