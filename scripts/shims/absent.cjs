// Stands for an optional native module, and fails to load as a missing one does.
throw new Error('Native modules are left out of this build');
