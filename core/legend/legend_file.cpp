#include "core/legend/legend_file.h"

#include "core/base/paths.h"
#include "core/base/text_file.h"
#include "core/base/tr.h"
#include "core/legend/legend_json.h"
#include "core/legend/legend_php.h"

#include <QFileInfo>

namespace tw {
namespace {

QByteArray gimpPaletteText(const Legend &legend, const QString &target, Diagnostics &warnings)
{
    QString text = "GIMP Palette\nName: " + documentStem(target).simplified() + "\nColumns: 0\n#\n";
    QStringList skipped;
    for (const LegendEntry &entry : legend.entries) {
        const QRgb color = entry.key.color();
        if (entry.key.isExactColor() && isOpaque(color))
            text += QString::asprintf("%3d %3d %3d\t", qRed(color), qGreen(color), qBlue(color)) +
                    entry.label().simplified() + '\n';
        else
            skipped << entry.key.toString();
    }
    if (!skipped.isEmpty())
        warnings.push_back(warning(
            target, Tr::tr("a palette holds only opaque colours, so these are left out: %1").arg(skipped.join(", "))));
    return text.toUtf8();
}

} // namespace

Result<Legend> readLegend(const QString &path, Diagnostics &warnings)
{
    return readLegacyTextFile(path).and_then([&](const TextFile &file) {
        append(warnings, file.notes);
        return parseLegend(file.text, path, warnings);
    });
}

Result<Legend> parseLegend(const QString &text, const QString &path, Diagnostics &warnings)
{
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
