#include "core/base/translation.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace tw {
namespace {

bool installCatalogue(const QString &file)
{
    auto *translator = new QTranslator(QCoreApplication::instance());
    return translator->load(file) && QCoreApplication::installTranslator(translator);
}

/// The first of the user's languages that we have.
QString catalogueFor(const QStringList &preferred)
{
    for (const QString &name : preferred) {
        const QLocale locale(name);
        if (locale.language() == QLocale::Chinese && locale.script() == QLocale::SimplifiedChineseScript)
            return "zh_CN";
        if (locale.language() == QLocale::German || locale.language() == QLocale::French ||
            locale.language() == QLocale::English)
            return QLocale::languageToCode(locale.language());
    }
    return "en";
}

} // namespace

void installTranslations(const QString &language)
{
    // English has a catalogue too, for its plurals.
    installCatalogue(":/translations/tilewright_en.qm");
    const QString wanted = qEnvironmentVariable("TILEWRIGHT_LANGUAGE", language);
    const QString chosen = catalogueFor(wanted == "system" ? QLocale::system().uiLanguages() : QStringList{wanted});
    if (chosen == "en")
        return;
    // Numbers and dates on screen follow a chosen language; those in files never use QLocale.
    if (QLocale(chosen).language() != QLocale::system().language() && wanted != "system")
        QLocale::setDefault(QLocale(chosen));
    installCatalogue(QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_" + chosen + ".qm");
    installCatalogue(":/translations/tilewright_" + chosen + ".qm");
}

} // namespace tw
