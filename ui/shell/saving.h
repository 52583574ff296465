#pragma once

#include "ui/document/document.h"

class QWidget;

namespace tw {

/// These may ask questions. They return false after a cancel, or after a failure, which the document's bar explains.

/// Saves the document, and its modified or untitled companions, and the documents that share an edit with them: all or
/// none.
bool saveDocument(QWidget *window, Document &document);
bool saveDocumentAs(QWidget *window, Document &document);
bool saveCompanions(QWidget *window, Document &document);
/// All that an export saves: a legend that has no file yet.
void saveProposedLegend(QWidget *window, Document &document);

/// The modified documents, of a tab and its companions, that no other open tab holds.
std::vector<Document *> workClosingWith(Document &document, const std::vector<std::shared_ptr<Document>> &otherTabs);

/// Whether a tab may close: asks about the work that no other open tab holds.
bool settleUnsavedWork(QWidget *window, Document &document, const std::vector<std::shared_ptr<Document>> &otherTabs);

QStringList fileFilters(const std::vector<FileType> &types);

} // namespace tw
