package parser

// maxDepth is lower here, since calls use the host's stack, which does not grow. Half a
// megabyte, as a browser gives a worker, can overflow at terms that are 400 deep.
const maxDepth = 200
