summary: En pocas palabras
causes: Qué lo causa
diagnosis: Cómo se diagnostica
home: Qué puede hacer en casa
prevention: Cómo prevenirlo
help: Cuándo buscar ayuda
sources: Más información
disclaimer: Acerca de este artículo
