#include "core/formats/import/free_names.h"

#include <QRegularExpression>

namespace tw {

QString safeFileName(const QString &wanted)
{
    static const QRegularExpression refused(R"([\p{Cc}\p{Cf}<>:"/\\|?*]|^[. ]|[. ]$)");
    static const QRegularExpression device(
        R"(^(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9\x{b9}\x{b2}\x{b3}]) *(\.|$))",
        QRegularExpression::CaseInsensitiveOption);
    // File systems take 255 bytes, which must leave room for a number, an ending and a temporary name.
    constexpr qsizetype mostBytes = 180;
    QString name = wanted.left(mostBytes);
    while (!name.isEmpty() && (name.toUtf8().size() > mostBytes || name.back().isHighSurrogate()))
        name.chop(1);
    name = QString::fromUtf8(name.toUtf8()).replace(refused, "_");
    return name.isEmpty() || name.contains(device) ? '_' + name : name;
}

QString FreeFileNames::take(const QString &stem, const QString &ending)
{
    const auto folded = [&](const QString &name) {
        return QString(name + ending).normalized(QString::NormalizationForm_D).toUpper().toCaseFolded();
    };
    const QString safe = safeFileName(stem);
    QString name = safe;
    for (int &number = m_lastNumbers[folded(safe)]; m_taken.contains(folded(name));)
        name = safe + '-' + QString::number(++number + 1);
    m_taken.insert(folded(name));
    return name;
}

} // namespace tw
