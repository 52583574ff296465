#pragma once

#include "ui/document/document.h"

class QWidget;

namespace tw {

using OpenTabs = std::vector<std::shared_ptr<Document>>;

/// The modified documents, of a tab and its companions, that no other open tab holds.
std::vector<Document *> workClosingWith(Document &document, const OpenTabs &otherTabs);

/// Whether a tab may close: asks about the work that no other open tab holds.
bool settleUnsavedWork(QWidget *window, Document &document, const OpenTabs &otherTabs);
/// The same for all tabs, showing each as it asks.
bool settleAllUnsavedWork(QWidget *window, OpenTabs tabs);

} // namespace tw
