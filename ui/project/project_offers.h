#pragma once

namespace tw {

class Document;
class ProjectDocument;

/// Offers, in a document's bar, to put into the project what a teammate or a build would otherwise miss: the document
/// itself, or the legend, export target and data folder that this user's settings remember for it.
void offerToMoveIntoProject(ProjectDocument &project, Document &document);

} // namespace tw
