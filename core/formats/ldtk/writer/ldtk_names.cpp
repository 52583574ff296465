#include "core/formats/ldtk/writer/ldtk_names.h"

#include "core/base/tr.h"

#include <QUuid>

#include <algorithm>

namespace tw {

void LdtkLedger::lose(const QString &cause, const QString &example)
{
    constexpr qsizetype mostListed = 20;
    auto known = std::ranges::find_if(m_losses, [&](const auto &loss) { return loss.first == cause; });
    if (known == m_losses.end())
        known = m_losses.insert(known, {cause, {}});
    QStringList &examples = known->second;
    if (!example.isEmpty() && examples.size() <= mostListed && !examples.contains(example))
        examples << (examples.size() < mostListed ? example : QStringLiteral("..."));
}

Diagnostics LdtkLedger::warnings() const
{
    Diagnostics all;
    for (const auto &[cause, examples] : m_losses)
        all.push_back(warning(m_file, examples.isEmpty() ? cause : cause + ": " + examples.join(", ")));
    return all;
}

std::string LdtkNames::take(const QString &wanted, const QString &fallback, LdtkLedger &ledger, Use use)
{
    QString base;
    bool losesLetters = false;
    for (const QChar character : wanted.normalized(QString::NormalizationForm_KD)) {
        losesLetters = losesLetters || character.unicode() >= 128;
        if (character.unicode() < 128 && character.isLetterOrNumber())
            base += character;
        else if (!character.isMark() && !base.endsWith(u'_'))
            base += u'_';
    }
    if (base.isEmpty() || base == u"_")
        base = fallback;
    else if (base.front().isDigit())
        base.prepend(u'_');
    QString name = base;
    if (base.endsWith(u'_'))
        base.chop(1);
    // Starting from the count keeps thousands of equal names from taking quadratic time.
    for (qsizetype number = std::max<qsizetype>(2, m_taken.size()); m_taken.contains(name.toLower()); ++number)
        name = base + u'_' + QString::number(number);
    m_taken.insert(name.toLower());
    if (losesLetters || (use == Use::Key && name != wanted))
        ledger.lose(
            Tr::tr("LDtk's names hold only Latin letters, digits and single underscores, so these were changed"),
            u'"' + wanted + "\" -> " + name);
    return name.toStdString();
}

std::string ldtkColor(QRgb color)
{
    return QString::asprintf("#%06X", color & 0xFFFFFF).toStdString();
}

std::string ldtkIid(const QString &name)
{
    return QUuid::createUuidV5({}, name).toString(QUuid::WithoutBraces).toStdString();
}

} // namespace tw
