#include "ui/shell/pages/welcome_page.h"

#include "core/base/tr.h"
#include "ui/common/icons.h"
#include "ui/common/labels.h"
#include "ui/common/settings.h"
#include "ui/shell/pages/examples.h"

#include <QBoxLayout>
#include <QDir>
#include <QShowEvent>
#include <QToolButton>

namespace tw {
namespace {

constexpr int welcomeWidth = 920;
constexpr int recentOnWelcomePage = 6;

QLabel *titleLabel(const QString &text, double scale)
{
    QLabel *label = plainLabel(text);
    QFont font = label->font();
    font.setPointSizeF(font.pointSizeF() * scale);
    font.setBold(true);
    label->setFont(font);
    return label;
}

QToolButton *linkButton(const QIcon &icon, const QString &text)
{
    auto *button = new QToolButton;
    button->setIcon(icon);
    button->setIconSize({20, 20});
    button->setText(text);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setAutoRaise(true);
    button->setFocusPolicy(Qt::TabFocus);
    button->setCursor(Qt::PointingHandCursor);
    return button;
}

QLayout *banner()
{
    auto *logo = new QLabel;
    logo->setPixmap(themedIcon("tilewright").pixmap(QSize(64, 64), logo->devicePixelRatio()));
    auto *words = new QVBoxLayout;
    words->setSpacing(2);
    words->addWidget(titleLabel("Tilewright", 2.2));
    words->addWidget(hintLabel(Tr::tr("Paint levels, order boards and arrange tiles for 2D games.")));
    auto *row = new QHBoxLayout;
    row->setSpacing(16);
    row->addWidget(logo);
    row->addLayout(words, 1);
    return row;
}

QVBoxLayout *titledColumn(const QString &title)
{
    auto *column = new QVBoxLayout;
    column->setSpacing(2);
    column->addWidget(titleLabel(title, 1.25));
    column->addSpacing(4);
    return column;
}

QLayout *actionColumn(const QString &title, const QList<QAction *> &actions)
{
    QVBoxLayout *column = titledColumn(title);
    for (QAction *action : actions) {
        QToolButton *button = linkButton(action->icon(), plainName(action->text()));
        button->setToolTip(action->toolTip());
        QObject::connect(button, &QToolButton::clicked, action, &QAction::trigger);
        column->addWidget(button);
    }
    column->addStretch();
    return column;
}

} // namespace

WelcomePage::WelcomePage(Workspace &workspace) : m_workspace(workspace)
{
    setObjectName("welcomePage");
    setFrameShape(QFrame::NoFrame);
    setWidgetResizable(true);
}

void WelcomePage::setStartActions(const StartActions &actions)
{
    m_startActions = actions;
}

void WelcomePage::showEvent(QShowEvent *event)
{
    if (!event->spontaneous())
        rebuild();
}

void WelcomePage::rebuild()
{
    auto *content = new QWidget;
    content->setMaximumWidth(welcomeWidth);
    auto *columns = new QHBoxLayout;
    columns->setSpacing(44);
    columns->addLayout(actionColumn(Tr::tr("Get started"), m_startActions.making));
    columns->addLayout(actionColumn(Tr::tr("Open your work"), m_startActions.opening));
    columns->addLayout(recentColumn());
    columns->addStretch(1);
    auto *sections = new QVBoxLayout(content);
    sections->setSpacing(22);
    sections->addLayout(banner());
    sections->addLayout(columns);
    sections->addLayout(exampleRow());

    auto *page = new QWidget;
    auto *centred = new QVBoxLayout(page);
    centred->addStretch(1);
    centred->addWidget(content, 0, Qt::AlignHCenter);
    centred->addStretch(2);
    if (QWidget *old = takeWidget())
        old->deleteLater();
    setWidget(page);
}

QLayout *WelcomePage::recentColumn()
{
    QVBoxLayout *column = titledColumn(Tr::tr("Recent"));
    QStringList files = recentFiles();
    files.removeIf([](const QString &path) { return !QFileInfo::exists(path); });
    for (const QString &path : files.mid(0, recentOnWelcomePage)) {
        const QString shown =
            fontMetrics().elidedText(QDir::toNativeSeparators(path.section('/', -2)), Qt::ElideLeft, welcomeWidth / 3);
        QToolButton *button = linkButton(themedIcon("file"), plainCaption(shown));
        button->setToolTip(plainToolTip(QDir::toNativeSeparators(path)));
        connect(button, &QToolButton::clicked, this, [this, path] { m_workspace.showFile(path); });
        column->addWidget(button);
    }
    if (files.isEmpty())
        column->addWidget(
            hintLabel(Tr::tr("Files that you open are listed here. You can also drop one on this window.")));
    column->addStretch();
    return column;
}

QLayout *WelcomePage::exampleRow()
{
    auto *row = new QHBoxLayout;
    for (const Example &example : examples()) {
        QToolButton *button = linkButton(QIcon(":/thumbnails/" + example.id + ".png"), example.title);
        button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        button->setIconSize({152, 95});
        button->setToolTip(Tr::tr("Opens a copy, which is kept in your documents folder"));
        connect(button, &QToolButton::clicked, this, [this, id = example.id] { openExample(m_workspace, id); });
        row->addWidget(button);
    }
    row->addStretch();
    QVBoxLayout *column = titledColumn(Tr::tr("Examples"));
    column->addLayout(row);
    return column;
}

void openExample(Workspace &workspace, const QString &id)
{
    const std::vector<Example> all = examples();
    const Example &example = *std::ranges::find(all, id, &Example::id);
    const Result<QString> copy =
        workspace.jobs().wait(Tr::tr("Copying the example"), [&] { return copyExample(example); });
    if (copy)
        workspace.showFile(*copy);
    else
        workspace.notices().show(Notice::of("example", copy.error()));
}

} // namespace tw
