#include "ui/shell/pages/preferences.h"

#include "core/base/tr.h"
#include "ui/common/labels.h"
#include "ui/common/settings.h"
#include "ui/common/theme.h"

#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QTabWidget>

namespace tw {
namespace {

QComboBox *settingChooser(const QString &key, const QList<std::pair<QString, QString>> &namesAndValues)
{
    auto *box = new QComboBox;
    box->setObjectName(key);
    for (const auto &[name, value] : namesAndValues)
        box->addItem(name, value);
    box->setCurrentIndex(std::max(box->findData(setting(key).toString()), 0));
    QObject::connect(box, &QComboBox::currentIndexChanged, box, [box, key] { setSetting(key, box->currentData()); });
    return box;
}

QWidget *generalPage()
{
    const QString followSystem = Tr::tr("As the system");
    QComboBox *theme =
        settingChooser("theme", {{followSystem, "system"}, {Tr::tr("Light"), "light"}, {Tr::tr("Dark"), "dark"}});
    QObject::connect(theme, &QComboBox::currentIndexChanged, theme,
                     [theme] { applyTheme(theme->currentData().toString()); });
    // Each language in its own words, so that it can be found from any other.
    QComboBox *language = settingChooser(
        "language",
        {{followSystem, "system"}, {"English", "en"}, {"Deutsch", "de"}, {"Français", "fr"}, {"简体中文", "zh_CN"}});

    auto *page = new QWidget;
    auto *form = new QFormLayout(page);
    form->addRow(Tr::tr("&Theme"), theme);
    form->addRow(Tr::tr("&Language"), language);
    form->addRow(QString(),
                 hintLabel(Tr::tr("A new language shows at the next start. All but English are machine-translated.")));
    return page;
}

} // namespace

void showPreferences(QWidget *window, std::vector<CommandScope> scopes, bool startAtShortcuts)
{
    QDialog dialog(window);
    dialog.setWindowTitle(Tr::tr("Preferences"));
    auto *pages = new QTabWidget;
    pages->setDocumentMode(true);
    pages->addTab(generalPage(), Tr::tr("General"));
    pages->addTab(new ShortcutsPage(std::move(scopes)), Tr::tr("Shortcuts"));
    pages->setCurrentIndex(startAtShortcuts ? 1 : 0);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::accept);
    auto *layout = new QVBoxLayout(&dialog);
    layout->addWidget(pages);
    layout->addWidget(buttons);
    dialog.resize(660, 500);
    dialog.exec();
}

} // namespace tw
