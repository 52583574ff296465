#include "ui/shell/window/tabs.h"

#include "core/base/tr.h"
#include "ui/common/icons.h"
#include "ui/common/labels.h"
#include "ui/panels/notice_bar.h"
#include "ui/shell/closing.h"

#include <QDir>
#include <QStackedWidget>
#include <QTabBar>
#include <QVBoxLayout>

namespace tw {
namespace {

std::vector<std::shared_ptr<Document>> documentsOf(const QList<Editor *> &editors)
{
    std::vector<std::shared_ptr<Document>> documents;
    for (const Editor *editor : editors)
        documents.push_back(editor->document());
    return documents;
}

void destroyEditor(Editor *editor)
{
    // The document outlives the widgets that show it.
    const std::shared_ptr<Document> document = editor->document();
    editor->shutDown();
    delete editor;
}

} // namespace

Tabs::Tabs(Workspace &workspace, QWidget *welcomePage)
    : m_workspace(workspace), m_bar(new QTabBar), m_notices(new NoticeBar), m_pages(new QStackedWidget)
{
    m_bar->setObjectName("documentTabs");
    m_bar->setAccessibleName(Tr::tr("Open documents"));
    m_bar->setDocumentMode(true);
    m_bar->setExpanding(false);
    m_bar->setMovable(true);
    m_bar->setTabsClosable(true);
    m_bar->setFocusPolicy(Qt::TabFocus);
    m_bar->setSelectionBehaviorOnRemove(QTabBar::SelectPreviousTab);
    m_pages->addWidget(welcomePage);
    m_pages->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_pages->setMinimumSize(240, 160);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_bar);
    layout->addWidget(m_notices);
    layout->addWidget(m_pages, 1);

    connect(m_bar, &QTabBar::currentChanged, this, &Tabs::activateCurrent);
    connect(m_bar, &QTabBar::tabMoved, this, [this](int from, int to) { m_editors.move(from, to); });
    connect(m_bar, &QTabBar::tabCloseRequested, this, [this](int index) { closeEditor(m_editors[index]); });
    connect(&workspace, &Workspace::showRequested, this, &Tabs::showDocument);
    connect(&workspace, &Workspace::closeRequested, this, [this](const Document *document) {
        if (Editor *editor = editorOf(*document))
            closeEditor(editor);
    });
    connect(&workspace, &Workspace::documentAdded, this,
            [this](Document *document) { connect(document, &Document::stateChanged, this, &Tabs::refreshState); });
    refreshState();
}

Tabs::~Tabs()
{
    blockSignals(true);
    for (Editor *editor : std::exchange(m_editors, {}))
        destroyEditor(editor);
}

Editor *Tabs::current() const
{
    return m_editors.value(m_bar->currentIndex());
}

Editor *Tabs::editorOf(const Document &document) const
{
    const auto found =
        std::ranges::find(m_editors, &document, [](const Editor *editor) { return editor->document().get(); });
    return found == m_editors.end() ? nullptr : *found;
}

void Tabs::showDocument(const std::shared_ptr<Document> &document)
{
    Editor *editor = editorOf(*document);
    if (editor == nullptr) {
        const DocumentKind &kind = *m_workspace.kind(document->kind());
        editor = kind.createEditor(document);
        m_pages->addWidget(editor);
        m_editors << editor;
        emit editorAdded(editor);
        m_bar->addTab(themedIcon(kind.icon), {});
    }
    m_bar->setCurrentIndex(static_cast<int>(m_editors.indexOf(editor)));
    editor->setFocus();
}

void Tabs::cycle(int step)
{
    if (const int count = m_bar->count(); count > 0)
        m_bar->setCurrentIndex((m_bar->currentIndex() + step + count) % count);
}

bool Tabs::closeEditor(Editor *editor)
{
    // Whoever is waiting still refers to the document.
    if (m_workspace.jobs().isWaiting())
        return false;
    if (editor->document()->hasUnsavedWork())
        showDocument(editor->document());
    QList<Editor *> others = m_editors;
    others.removeOne(editor);
    if (!settleUnsavedWork(window(), *editor->document(), documentsOf(others)))
        return false;
    emit editorClosing(editor, documentsOf(others));
    remove(editor);
    return true;
}

bool Tabs::closeAll()
{
    if (!settleAllUnsavedWork(window(), documentsOf(m_editors)))
        return false;
    emit allClosing();
    for (Editor *editor : QList(m_editors))
        emit editorClosing(editor, {});
    while (!m_editors.isEmpty())
        remove(m_editors.last() == current() ? m_editors.first() : m_editors.last());
    return true;
}

void Tabs::remove(Editor *editor)
{
    const auto index = static_cast<int>(m_editors.indexOf(editor));
    {
        const QSignalBlocker quiet(m_bar);
        m_editors.removeAt(index);
        m_bar->removeTab(index);
    }
    activateCurrent();
    destroyEditor(editor);
    emit stateChanged();
}

void Tabs::activateCurrent()
{
    Editor *editor = current();
    m_workspace.setActiveDocument(editor != nullptr ? editor->document() : nullptr);
    m_pages->setCurrentWidget(editor != nullptr ? editor : m_pages->widget(0));
    refreshState();
    emit currentChanged();
    m_pages->currentWidget()->setFocus();
}

void Tabs::refreshState()
{
    for (int index = 0; index < m_editors.size(); ++index) {
        const Document &document = *m_editors[index]->document();
        m_bar->setTabText(index, plainCaption(document.title()) + (document.hasUnsavedWork() ? "*" : ""));
        m_bar->setTabToolTip(index, plainToolTip(QDir::toNativeSeparators(document.path())));
    }
    m_bar->setVisible(!m_editors.isEmpty());
    std::vector<NoticeList *> lists{&m_workspace.notices()};
    if (const Editor *editor = current()) {
        lists.push_back(&editor->document()->notices());
        for (const std::shared_ptr<Document> &companion : editor->document()->companions())
            lists.push_back(&companion->notices());
    }
    m_notices->setLists(lists);
    emit stateChanged();
}

} // namespace tw
