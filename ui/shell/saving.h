#pragma once

#include "ui/document/document.h"

class QWidget;

namespace tw {

/// These may ask questions. They return false after a cancel, or after a failure, which the document's bar explains.

/// Saves the document, and its modified or untitled companions.
bool saveDocument(QWidget *window, Document &document);
bool saveDocumentAs(QWidget *window, Document &document);
bool saveCompanions(QWidget *window, Document &document);

/// Whether a tab may close: asks about the work that no other open tab holds.
bool settleUnsavedWork(QWidget *window, Document &document, const std::vector<std::shared_ptr<Document>> &otherTabs);

QStringList fileFilters(const std::vector<FileType> &types);

} // namespace tw
