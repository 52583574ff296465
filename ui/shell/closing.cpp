#include "ui/shell/closing.h"

#include "core/base/tr.h"
#include "ui/common/dialogs.h"
#include "ui/document/workspace.h"
#include "ui/shell/saving.h"

#include <QLocale>

#include <algorithm>

namespace tw {
namespace {

/// A companion with an unsaved edit of which open levels hold the other half, if there is one.
const Document *companionWithSharedEdit(const Document &document)
{
    for (const std::shared_ptr<Document> &companion : document.companions()) {
        if (companion->isModified() && !companion->savedTogetherWith().empty())
            return companion.get();
    }
    return nullptr;
}

/// One question for all of `closing`.
bool settleTogether(QWidget *window, const std::vector<Document *> &closing, const OpenTabs &staying)
{
    std::vector<Document *> parts;
    for (Document *tab : closing)
        std::ranges::copy(workClosingWith(*tab, staying), std::back_inserter(parts));
    QStringList names;
    for (const Document *part : parts)
        names << part->title();
    names.removeDuplicates();
    if (names.isEmpty())
        return true;
    QString loss = Tr::tr("They are lost otherwise.");
    if (const Document *half = companionWithSharedEdit(*closing.front());
        half && std::ranges::count(parts, half) == 0 &&
        std::ranges::count(half->savedTogetherWith(), closing.front(), &std::shared_ptr<Document>::get) > 0)
        loss +=
            "\n\n" + Tr::tr("Its cells were repainted for a change of %1, which another tab keeps. Without them, it "
                            "will have unknown colours.")
                         .arg(half->title());
    const int answer = ask(window, Tr::tr("Save the changes to %1?").arg(QLocale().createSeparatedList(names)), loss,
                           {Tr::tr("Save"), Tr::tr("Discard")});
    const auto save = [window](Document *tab) { return !tab->hasUnsavedWork() || saveDocument(window, *tab); };
    return answer == 0 ? std::ranges::all_of(closing, save) : answer == 1;
}

} // namespace

std::vector<Document *> workClosingWith(Document &document, const OpenTabs &otherTabs)
{
    std::vector<Document *> parts;
    if (document.isModified())
        parts.push_back(&document);
    for (const std::shared_ptr<Document> &companion : document.companions()) {
        const bool heldElsewhere = std::ranges::any_of(otherTabs, [&](const std::shared_ptr<Document> &tab) {
            return std::ranges::count(tab->companions(), companion) > 0;
        });
        if (companion->isModified() && !heldElsewhere)
            parts.push_back(companion.get());
    }
    return parts;
}

bool settleUnsavedWork(QWidget *window, Document &document, const OpenTabs &otherTabs)
{
    return settleTogether(window, {&document}, otherTabs);
}

bool settleAllUnsavedWork(QWidget *window, OpenTabs tabs)
{
    while (!tabs.empty()) {
        const std::shared_ptr<Document> first = tabs.front();
        if (first->hasUnsavedWork())
            first->workspace().show(first);
        // Asked one by one, the tabs around a shared edit could save what another discarded, or only half of it.
        const Document *shared = companionWithSharedEdit(*first);
        std::vector<Document *> closing;
        std::erase_if(tabs, [&](const std::shared_ptr<Document> &tab) {
            const bool goesAlong =
                tab == first || std::ranges::count(tab->companions(), shared, &std::shared_ptr<Document>::get) > 0;
            if (goesAlong)
                closing.push_back(tab.get());
            return goesAlong;
        });
        if (!settleTogether(window, closing, tabs))
            return false;
    }
    return true;
}

} // namespace tw
