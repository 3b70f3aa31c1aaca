/* A small XML file, such as Polygon's problem.xml. */
#ifndef MONUN_FOLDERS_PACKAGE_XML_H
#define MONUN_FOLDERS_PACKAGE_XML_H

#include "base/text.h"

typedef struct GumboInternalNode xml_node;
typedef bool (*xml_reader_fn)(void *context, const xml_node *top, struct failure *failure);

/* Calls `read` once, with a node that holds the file's root. A missing file is an empty one. */
bool xml_read(const char *path, xml_reader_fn read, void *context, struct failure *failure);

/* These take NULL for a node, and give NULL or an empty string for what is not there. */
const xml_node *xml_child(const xml_node *parent, const char *tag);
const xml_node *xml_next(const xml_node *sibling, const char *tag);
const char *xml_attribute(const xml_node *node, const char *name);
const char *xml_text(const xml_node *node);

#endif
