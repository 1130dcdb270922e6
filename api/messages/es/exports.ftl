## Files

export-sheet = Notas
export-name = Nombre
export-external-id = Número de ID
export-email = Correo
export-percent = Nota del periodo (%)
export-out-of-ten = Nota del periodo (0 a 10)

## The card of downloads

gradebook-export = Exportar
gradebook-export-lead = Cada archivo lleva las fechas y la escala que se ven arriba.
gradebook-export-spanish = CSV para Excel en español
gradebook-moodle-leaves = { $count ->
        [one] El archivo para Moodle omite a un alumno
       *[other] El archivo para Moodle omite a { $count } alumnos
    }
gradebook-moodle-why = Moodle reconoce a cada alumno por su correo o su número de ID, y aquí faltan los dos. Importa la lista de clase de Moodle para añadirlos.
